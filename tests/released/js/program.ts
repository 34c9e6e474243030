// Uses every name and type of the first release's npm package, and prints what it gets.
import { Grid, init } from "gridway";
import type * as T from "gridway";
import * as formats from "gridway/formats";

const say = (...values: unknown[]) =>
  console.log(JSON.stringify(values, (_, value) => (ArrayBuffer.isView(value) ? [...(value as Int32Array)] : value)));
const show = ({ status, cost, cells, costs, turning_points, waypoints }: T.Path) =>
  say(status satisfies "found" | "partial" | T.Reason, cost, cells, costs, turning_points, waypoints);

const source: T.WasmSource = new URL(import.meta.resolve("gridway/engine.wasm"));
await init(source);
await formats.init();
say(import.meta.resolve("gridway/formats.wasm").endsWith(".wasm"));

const [A, G]: T.Cell[] = [[0, 0], [2, 2]];
const LANE = "S.2..\n###.#\n..G.#";
const grid = Grid.fromText(LANE, { layout: "square", wrap: "none" } satisfies T.GridOptions);
const [x, y]: readonly [number, number] = grid.path(A, G).cells[1];
say(x, y, grid.width, grid.height, grid.layout satisfies T.Layout, grid.wrap satisfies T.Wrap);
say(grid.terrain([2, 0]) satisfies T.Terrain, grid.price([2, 0]), grid.price([0, 1]), grid.regions());
say(grid.neighbors(A) satisfies (readonly [number, number, number])[], grid.openSteps(A, G), grid.lineOfSight(A, [0, 2]));

const around: T.QuestionOptions = { extra: [[1, 0, 0.5]] satisfies T.CellCost[], allies: [[2, 0]], enemies: [[4, 0]] };
const details: T.PathDetails = { include: ["costs", "turning_points"] };
show(grid.path(A, [G, [0, 2]] satisfies T.Goal, { ...around, ...details } satisfies T.PathOptions));
show(grid.path(A, G, { blocked: [[3, 1]], max_cost: 3, nearest: true } satisfies T.GoalOptions));
show(grid.path(A, [4, 1], { within: [1, 1] satisfies T.Reach, sight: true }));
show(grid.path(A, [1, 0], { smooth: true }));
show(grid.path(A, [0, 1]));

const turn: T.TurnOptions = { zoc: true, spend: "any-left" satisfies T.Spend };
const range: T.Range = grid.range(A, 2, { ...turn, attack: 1 } satisfies T.RangeOptions);
say(range.status, range.cells, range.threat, range.contains(A), range.cost(G), range.attackFrom([3, 0]));
say(range.pathTo([2, 0], details)?.costs, range.outline([2, 4] satisfies T.CellSize).length);
say(grid.danger([{ from: A, budget: 0 }] satisfies T.RangeQuery[]));
const route: T.Route = grid.route(A, [2, 0], 2, { spend: "first-step" } satisfies T.RouteOptions);
say(route.status satisfies T.Status, route.turns, route.stops, route.cells, route.cost, route.last_turn);
const field: T.Field = grid.field([A, [0, 2]], { values: [0, 0.5] } satisfies T.FieldOptions);
say(field.status, field.width, field.height, field.costs, field.steps, field.cost(G), field.next(G));
say(grid.field(A, { flight: 1.2 }).next([1, 0]));

const chase: T.Chase = grid.chase(A, [[3, 0], [2, 0]], { no_reverse: true });
say(chase.status, chase.ticks.map(({ at, status }: T.Tick) => [at, status]));
const ghost: T.Pursuit = grid.pursuit(A, { no_reverse: false } satisfies T.PursuitOptions);
ghost.place([2, 0]);
say(ghost.tick(G, { within: 0 }).status, ghost.at, ghost.route().map(({ at, g, h, f }: T.Score) => [at, g, h, f]));
const trace: T.Trace = grid.trace(A, [1, 0]);
say(trace.path.cost, trace.xy, trace.closed, trace.g, trace.h, trace.f);
const search: T.Search = grid.search(A, G);
say(search.advance(1000).status);

const before: Grid = grid.clone();
grid.addFence(A, [1, 0], { kind: "hedge" } satisfies T.KindOption);
grid.addLink(A, [0, 2], 9, { kind: "ladder" });
const imp: T.Profile = { costs: { 2: 1 }, moves: 8, diagonal: 1.5, corners: "cut" satisfies T.Corners, ignore: ["hedge"] };
const who: T.ProfileOption = { profile: "imp" };
grid.addProfile("imp", imp);
grid.updateProfile({ slip: true, size: 1, opaque: ["2"] }, who);
const { moves, diagonal, corners, slip, size }: T.Rules = grid.rules(who);
say(moves, diagonal + 0, corners, slip, size + 0, grid.prepare(who) >= 0, grid.path(A, G, who).cost, grid.path(A, G).cost);
grid.removeLink(A, [0, 2]);
grid.removeFence(A, [1, 0]);
grid.set([1, 0], "#");
grid.setPrice([4, 0], 7);
grid.setWrap("x");
say(grid.path(A, [4, 0]).cost, before.path(A, [4, 0]).cost);

const hexes = Grid.fromText("...\n...\n...", { layout: "odd-r" });
say(hexes.center([1, 1], [20, 20]) satisfies T.Point, hexes.cellAt([40, 25], [20, 20]), hexes.polygon([1, 1]).length);
say(hexes.toAxial([1, 2]), hexes.fromAxial([0, 2]));

const layer = (name: string, data: number[]) => ({ type: "tilelayer", name, width: 3, height: 2, visible: true, data });
const tiled: formats.FileContents = {
  ...{ type: "map", orientation: "orthogonal", width: 3, height: 2, tilewidth: 16, tileheight: 8 },
  tilesets: [{ firstgid: 1, source: "yard.tsj" }],
  layers: [layer("ground", [1, 1, 1, 1, 1, 1]), layer("hedge", [0, 2, 0, 0, 0, 0])],
};
const options: formats.FileOptions = { walls: "layer:hedge", files: { "yard.tsj": { type: "tileset", tilecount: 2 } } };
const yard = formats.Grid.fromTiled(tiled, options);
const from: formats.Source = yard.source!;
say(from.format, from.wall_rule.length > 0, from.warnings, from.tile_size, from.origin, from.start, from.goal);
say(from.cellAt([20, 9]), from.center([1, 1]), formats.Grid.fromFile("lane.txt", LANE).source?.goal);
const rock = { __identifier: "Rock", __type: "IntGrid", __cWid: 3, __cHei: 2, __gridSize: 8, intGridCsv: [0, 1, 0, 0, 0, 0] };
const ldtk = { jsonVersion: "1.5.3", defs: { layers: [] }, levels: [{ identifier: "Cave", layerInstances: [rock] }] };
for (const other of [
  yard,
  Grid.fromTerrain(new Uint8Array([0, 7, 0]), 3, { costs: { 0: 1, 7: 4, "*": "wall" } }),
  Grid.fromCosts([1, 0, 1, 1, 1, 1], 3, { moves: 8, diagonal: "sqrt2" }),
  formats.Grid.fromFile("prices.csv", new TextEncoder().encode("1,3,1"), { cost_values: true }),
  formats.Grid.fromFile("cave.ldtk", ldtk, { level: "Cave" }),
]) say(other.path(A, [2, 0]).cost);

for (const held of [range, ghost, search, before]) held.free();
for (const refused of [() => grid.path(A, [9, 9]), () => grid.path(A, G, { profile: "nobody" }), () => before.regions()]) {
  try {
    refused();
  } catch (error) {
    say(error instanceof Error);
  }
}
