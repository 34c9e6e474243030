// Cells, points and the other values that options and answers are made of.

/** A cell as `[x, y]`: x grows to the right and y downward. */
export type Cell = readonly [x: number, y: number];
/** A cell on a grid of several floors. */
export type FloorCell = readonly [x: number, y: number, z: number];
/** A cell of either kind of grid. */
export type Place = Cell | FloorCell;
/** A cell and a cost, as `[x, y, cost]`, or `[x, y, z, cost]` on floors. */
export type CellCost<C extends Place = Cell> = readonly [...C, cost: number];
/** A point in world space, where y grows downward. */
export type Point = readonly [x: number, y: number];
/** The width and height of one cell's bounding box in world space. */
export type CellSize = readonly [width: number, height: number];
/** One goal, or several of which the cheapest counts. */
export type Goal<C extends Place = Cell> = C | readonly C[];
/** A character, an integer or a name. `7` and `"7"` are the same terrain. */
export type Terrain = string | number;
/** Open-ground steps: `n` for 0 to n, or `[min, max]`. */
export type Reach = number | readonly [min: number, max: number];
/** An array or a typed array of numbers. */
export type Numbers = ArrayLike<number> & Iterable<number>;
