// Paints the colony's cells. Each kind has a shape of its own, not only a colour.
import type { Cell } from "../shared/page";
import { at, fill, stroke, type Pen } from "../shared/surface";
import { drawGood } from "./figures";
import { SURFACE, TILES, type Snapshot, type Tile } from "./view";

const GRASS = "#7fb85e";
const EARTH = "#8a7460";

const COLOURS: Record<Exclude<Tile, "ground">, string> = {
  boards: "#d3ab72",
  door: "#a9703a",
  stairs: "#e9e2d0",
  store: "#f0cf7e",
  woodpile: "#c9c07a",
  quarry: "#6b7284",
  geode: "#5b3a94",
  wall: "#515a74",
  rock: "#2c2735",
  tree: "#2f8552",
  water: "#4aa8dc",
};

/** A tile's one colour, for a small map. */
export function colourOf(tile: Tile, floor: number): string {
  return tile !== "ground" ? COLOURS[tile] : floor === SURFACE ? GRASS : EARTH;
}

const CROWN = "M-.52 0a.52.52 0 1 0 1.04 0a.52.52 0 1 0-1.04 0";

/** `roll` is a steady number from 0 to 1 for the cell. */
const MOTIFS: Record<Tile, (pen: Pen, roll: number, floor: number) => void> = {
  ground(pen, roll, floor) {
    if (roll < 0.1) stroke(pen, floor === SURFACE ? "M-.15.15L-.22-.08M0 .15V-.15M.15.15L.22-.08" : "M-.2.1h.1M.15-.15h.05", "#00000022", 0.08);
  },
  boards: (pen) => stroke(pen, "M-.5 0H.5M-.5.5H.5", "#bd9459", 0.05),
  door: (pen) => stroke(pen, "M-.32-.32H.32V.32H-.32ZM-.32-.32L.32.32", "#7a4a22", 0.09),
  stairs: (pen) => stroke(pen, "M-.4-.3H.4M-.4.03H.4M-.4.36H.4", "#6b6550", 0.14),
  store: (pen) => stroke(pen, "M-.38-.38H.38V.38H-.38Z", "#cfa23f", 0.07),
  woodpile: (pen) => drawGood(pen, 0),
  quarry: (pen) => drawGood(pen, 1),
  geode: (pen) => drawGood(pen, 2),
  wall: (pen) => stroke(pen, "M-.5 0H.5M-.5.5H.5M0-.5V0M.3 0V.5", "#363d52", 0.07),
  rock(pen, roll) {
    if (roll < 0.2) stroke(pen, "M-.3.1L-.05-.15L.3 0", "#3b3547", 0.09);
  },
  tree(pen, roll) {
    at(pen, [0.1, 0.14], () => fill(pen, CROWN, "#1d3a1e55"));
    fill(pen, CROWN, roll < 0.5 ? COLOURS.tree : "#287546");
    fill(pen, "M-.34-.1a.22.22 0 1 0 .44 0a.22.22 0 1 0-.44 0", "#48a068");
  },
  water(pen, roll) {
    if (roll < 0.25) stroke(pen, "M-.35 0q.17-.2.35 0t.35 0", "#b5e3f7", 0.07);
  },
};

/** Paints the cells between two corners of a floor. */
export function paintTiles(pen: Pen, { view, tiles }: Snapshot, floor: number, [first, last]: [Cell, Cell]): void {
  const [width, height] = view.size;
  const cells: { cell: Cell; tile: Tile }[] = [];
  for (let y = Math.max(0, Math.floor(first[1])); y <= Math.min(height - 1, Math.ceil(last[1])); y++) {
    for (let x = Math.max(0, Math.floor(first[0])); x <= Math.min(width - 1, Math.ceil(last[0])); x++) {
      cells.push({ cell: [x, y], tile: TILES[tiles[(floor * height + y) * width + x]] });
    }
  }
  for (const { cell: [x, y], tile } of cells) {
    pen.fillStyle = colourOf(tile === "tree" ? "ground" : tile, floor);
    pen.fillRect(x - 0.5, y - 0.5, 1, 1);
    const above = y > 0 && TILES[tiles[(floor * height + y - 1) * width + x]];
    if (above === tile || (above !== "wall" && above !== "rock")) continue;
    pen.fillStyle = "#0000002e";
    pen.fillRect(x - 0.5, y - 0.5, 1, 0.35);
  }
  for (const { cell, tile } of cells) {
    const roll = Math.abs(Math.sin(cell[0] * 127.1 + cell[1] * 311.7) * 43758.5) % 1;
    const bare = roll >= 0.25 && ["ground", "rock", "water"].includes(tile);
    if (!bare) at(pen, cell, () => MOTIFS[tile](pen, roll, floor));
  }
}
