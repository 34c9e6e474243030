// What pressing and dragging on the map does with each tool.
import type { Point } from "gridway";
import { FENCES, indexOf, MARKS, MAX_ELEVATION, PLAIN, same, sameStep, STAIRS, STEPS, terrainName } from "./scene";
import type { Fences, Marks, Scene, Spot, Step } from "./scene";
import * as symbols from "./symbols";
import { css, type View } from "./view";

/** The rest of one press: called at each cell dragged over, and at the release. */
export interface Stroke {
  drag?(cell: Spot, pixel: Point): void;
  release?(cell: Spot): void;
  /** Where a link that is being drawn starts. */
  anchor?: Spot;
}

export interface Tool {
  name: string;
  tip: string;
  /** Draws its button's picture in a box of `ICON` pixels. */
  icon(context: CanvasRenderingContext2D): void;
  press(scene: Scene, cell: Spot, pixel: Point, view: () => View): Stroke;
  /** Works on a cell that holds an end, instead of picking the end up. */
  overEnds?: boolean;
}

export const ICON = 26;
const MIDDLE: Point = [ICON / 2, ICON / 2];

export function toolsFor(scene: Scene): Tool[] {
  return [
    ...scene.prices.map((price, terrain) => paintTool(terrain, price)),
    STAIRS_TOOL,
    slopeTool("raise", 1),
    slopeTool("lower", -1),
    fenceTool("fence", "fences", "Click near a cell's side to add or remove a thin wall."),
    fenceTool("ledge", "fences", "Click near a cell's side: a unit may leave by it, and not come back.", true),
    fenceTool("hurdle", "hurdles", "Click near a cell's side for a fence that can be crossed at a price."),
    fenceTool("window", "windows", "Click near a cell's side for a fence that stops feet and not sight."),
    LINK,
    markTool("ally", "allies", "The unit may pass through an ally, and may not stop there."),
    markTool("enemy", "enemies", "An enemy blocks its cell, and may exert a zone of control."),
    markTool("danger", "dangers", "Danger adds to a cell's price for this question alone."),
    markTool("start", "starts", "Click to add another start, for View, Distances and Assign."),
    GOAL,
    ERASE,
  ];
}

/** Picks up the end that lies under a pixel, if one does. */
export function grabEnd(scene: Scene, pixel: Point, view: View): Stroke | undefined {
  const under = (cell: Spot) => {
    const [x, y] = view.center(cell);
    return Math.hypot(x - pixel[0], y - pixel[1]) <= Math.max(view.unit * 0.5, 11);
  };
  if (under(scene.from)) return { drag: (cell) => (scene.from = cell) };
  const goal = scene.to.findIndex(under);
  return goal < 0 ? undefined : { drag: (cell) => (scene.to[goal] = cell) };
}

/** A stroke that acts on the pressed cell too. */
function brush(cell: Spot, pixel: Point, drag: (cell: Spot, pixel: Point) => void): Stroke {
  drag(cell, pixel);
  return { drag };
}

function paintTool(terrain: number, price: string): Tool {
  return {
    name: terrainName(terrain),
    tip: `Drag to paint ${terrainName(terrain)}. Drag S or G to move them.`,
    icon(context) {
      context.fillStyle = css(symbols.terrainFill(terrain));
      context.fillRect(0, 0, ICON, ICON);
      symbols.terrainMotif(context, terrain, price, MIDDLE, ICON);
    },
    press: (scene, cell, pixel) => brush(cell, pixel, (at) => (scene.terrain[indexOf(scene, at)] = terrain)),
  };
}

const STAIRS_TOOL: Tool = {
  ...paintTool(STAIRS, ""),
  tip: "Click to join a cell to the floor above. Set Floors to 2 or more first.",
  press: (scene, cell, pixel) =>
    brush(cell, pixel, ([x, y, z]) => {
      const other = z + 1 < scene.floors ? z + 1 : Math.max(z - 1, 0);
      for (const floor of [z, other]) scene.terrain[indexOf(scene, [x, y, floor])] = STAIRS;
    }),
};

function slopeTool(name: string, levels: number): Tool {
  return {
    name,
    tip: `Drag to ${name} cells by one level. Climb, Drop, Uphill, Downhill and Eye say what that means.`,
    icon: (context) => symbols.edgedStroke(context, symbols.chevron([13, 13 - 5 * levels], (-levels * Math.PI) / 2, 12), symbols.SAND, 3),
    press(scene, cell, pixel) {
      const done = new Set<number>();
      return brush(cell, pixel, (at) => {
        const index = indexOf(scene, at);
        if (!done.has(index) && Math.abs(scene.elevation[index] + levels) <= MAX_ELEVATION) scene.elevation[index] += levels;
        done.add(index);
      });
    },
  };
}

function fenceTool(name: string, kind: Fences, tip: string, oneWay = false): Tool {
  return {
    name,
    tip,
    icon: (context) => symbols.fence(context, [ICON, ICON / 2], [0, ICON / 2], { side: ICON * 0.8, kind, oneWay }),
    press(scene, cell, pixel, view) {
      // The first side decides whether the stroke adds or removes, and a drag keeps its direction.
      let first: { adding: boolean; direction: string } | undefined;
      return brush(cell, pixel, (inside, at) => {
        const outside = view().across(inside, at);
        if (!outside) return;
        const [a, b] = [view().center(inside), view().toward(inside, outside)];
        const angle = Math.round((Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI) + 360;
        const direction = String(angle % (oneWay ? 360 : 180));
        const both: Step[] = [[outside, inside], [inside, outside]];
        const elsewhere = (fence: Step) => !both.some((step) => sameStep(step, fence));
        first ??= { adding: scene[kind].every(elsewhere), direction };
        if (direction !== first.direction) return;
        for (const fences of FENCES) scene[fences] = scene[fences].filter(elsewhere);
        if (first.adding) scene[kind].push(...both.slice(0, oneWay ? 1 : 2));
      });
    },
  };
}

function markTool(name: string, marks: Marks, tip: string): Tool {
  return {
    name,
    tip,
    icon: (context) => symbols.token(context, marks, MIDDLE, ICON * 0.9),
    press(scene, cell, pixel) {
      const adding = !scene[marks].some((mark) => same(mark, cell));
      return brush(cell, pixel, (at) => {
        removeMarks(scene, at);
        if (adding) scene[marks].push(at);
      });
    },
  };
}

function removeMarks(scene: Scene, cell: Spot) {
  for (const marks of MARKS) scene[marks] = scene[marks].filter((mark) => !same(mark, cell));
}

const LINK: Tool = {
  name: "link",
  tip: "Drag from one cell to another to add or remove a one-way portal.",
  overEnds: true,
  icon: (context) => symbols.link(context, [7, 19], [22, 4], 20),
  press: (scene, from) => ({
    anchor: from,
    release(to) {
      const others = scene.links.filter((link) => !sameStep(link, [from, to]));
      scene.links = others.length < scene.links.length || same(from, to) ? others : [...others, [from, to]];
    },
  }),
};

const GOAL: Tool = {
  name: "goal",
  tip: "Click to add another goal, of which the cheapest counts.",
  icon: (context) => symbols.token(context, "goal", MIDDLE, ICON * 0.85),
  press(scene, cell) {
    const goal = scene.to.push(cell) - 1;
    return { drag: (at) => (scene.to[goal] = at) };
  },
};

const ERASE: Tool = {
  name: "erase",
  tip: "Drag to clear cells of terrain, hills, fences, links, units and spare goals.",
  overEnds: true,
  icon: (context) => symbols.edgedStroke(context, new Path2D("M7 7L19 19M19 7L7 19"), symbols.PAPER, 3),
  press: (scene, cell, pixel) =>
    brush(cell, pixel, (at) => {
      scene.terrain[indexOf(scene, at)] = PLAIN;
      scene.elevation[indexOf(scene, at)] = 0;
      removeMarks(scene, at);
      for (const steps of STEPS) scene[steps] = scene[steps].filter((step) => !step.some((end) => same(end, at)));
      const goals = scene.to.filter((goal) => !same(goal, at));
      if (goals.length) scene.to = goals;
    }),
};
