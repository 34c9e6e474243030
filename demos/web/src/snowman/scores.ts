// How a cell's scores are printed.
import type { Scored } from "../shared/page";
import { LEGIBLE } from "../shared/surface";

/** The height of each line of text, in cells, when a cell shows all three scores and when F alone. */
export const LINE = { all: 0.34, f: 0.46 };

export type Detail = keyof typeof LINE | "none";

/** The most that is legible on a cell so many pixels wide. */
export function detailFor(pixels: number): Detail {
  return (["all", "f"] as const).find((detail) => Math.round(LINE[detail] * pixels) >= LEGIBLE) ?? "none";
}

/**
 * F, G and H in tenths that add up. F is rounded first, since the search goes by its order, and G
 * and H share what that rounding gained or lost.
 */
export function rounded({ g, h }: Pick<Scored, "g" | "h">): Record<"f" | "g" | "h", number> {
  const sum = Math.round(10 * (g + h));
  const share = Math.round((sum + 10 * (g - h)) / 2);
  return { f: sum / 10, g: share / 10, h: (sum - share) / 10 };
}
