// The best score, kept in the browser between visits. Where storage is forbidden it lasts for one.

const KEY = "gridway-chase-best";

let best = 0;
try {
  best = Number(localStorage.getItem(KEY)) || 0;
} catch {
  // There is nothing to remember.
}

/** Counts a score, and gives the best so far. */
export function recordScore(score: number): number {
  if (score <= best) return best;
  best = score;
  try {
    // Another tab may have done better since this one opened.
    best = Math.max(best, Number(localStorage.getItem(KEY)) || 0);
    localStorage.setItem(KEY, String(best));
  } catch {
    // The game goes on without a record.
  }
  return best;
}
