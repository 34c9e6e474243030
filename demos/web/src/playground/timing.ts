// Times a question, with a browser's coarse clock.

/** One small question is too quick for the clock, so it is repeated for this long. */
const TIMING_MS = 3;
const FELT_MS = 16;

/** The answer, and the microseconds that it takes. `discard` frees the answers of the repeats. */
export function timed<T>(ask: () => T, discard?: (spare: T) => void): [T, number] {
  let start = performance.now();
  const answer = ask();
  let runs = 1;
  // The first run also pays for compiling, so it counts only when another would be felt.
  if (performance.now() - start < FELT_MS) {
    for (start = performance.now(), runs = 0; runs === 0 || performance.now() - start < TIMING_MS; runs++) {
      const spare = ask();
      discard?.(spare);
    }
  }
  return [answer, ((performance.now() - start) * 1000) / runs];
}
