// Floors, origins, slopes, facing and bulk edits; crowds, saving, and what `gridway/lite` keeps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, init } from "gridway";
import * as lite from "gridway/lite";

await Promise.all([init(), lite.init()]);

test("cells have three coordinates on floors, counted from the origin", () => {
  const grid = Grid.fromText("..<\n..<", { floors: 2, origin: [-1, 5], costs: { "<": "free" }, stairs: ["<"] });
  const path = grid.path([-1, 5, 0], [0, 5, 1], { include: ["steps"], extra: [[0, 5, 1, 0.5]] });
  assert.deepEqual([path.cost, path.cells[3], path.steps[2].type], [2.5, [1, 5, 1], "stairs"]);
  assert.deepEqual(grid.range([-1, 5, 0], 1).cells.at(-1), [1, 5, 1, 1]);
  const field = grid.field([-1, 5, 0]);
  const unread = [field.next([1, 5, 1]), field.cost([0, 5, 1])];
  assert.deepEqual([[...field.costs], [...field.steps]], [[0, 1, 2, 3, 2, 2], [-1, 0, 1, 4, 5, 2]]);
  assert.deepEqual([unread, [field.next([1, 5, 1]), field.cost([0, 5, 1])]], Array(2).fill([[1, 5, 0], 2]));
  assert.throws(() => grid.path([-1, 5], [0, 5]), /three integers/);
});

test("an answer gives the facing only where it has rules", () => {
  const grid = Grid.fromText("...", { elevation: [0, 2, 5], climb: 2, uphill: 0.5 });
  assert.deepEqual(grid.path([0, 0], [1, 0]), { status: "found", cost: 2, cells: [[0, 0], [1, 0]] });
  grid.addProfile("tank", { rotation: 1 });
  const { cost, facing } = grid.path([0, 0], [1, 0], { profile: "tank", facing: "w" });
  assert.deepEqual([cost, facing, grid.path([0, 0], [2, 0]).status], [4, "e", "unreachable"]);
  assert.throws(() => grid.addProfile("ogre", { size: [3, 9] }), /size must be a whole number from 1 to 8/);
});

test("many edits are made together or not at all", () => {
  const grid = Grid.fromText("...\n...");
  grid.setCells([1, 0], { height: 2, terrain: "3", elevation: Int16Array.of(7, 8) });
  const edits = [{ at: [1, 0], terrain: "#" }, { op: "link", from: [0, 0], to: [9, 9], cost: 1 }];
  assert.throws(() => grid.edit(edits), /\(9, 9\)/);
  assert.deepEqual([grid.terrain([1, 0]), grid.elevation([1, 1])], ["3", 8]);
  grid.resize([-1, 0], 4, 2, ".");
  const job = grid.preparation();
  while (!job.advance(10));
  job.install();
  assert.equal(grid.path([-1, 0], [2, 0]).cost, 5);
});

test("fields that are never freed stay usable past the memory that is kept for them", () => {
  const grid = Grid.fromCosts(new Float64Array(2 ** 16).fill(1), 256);
  const fields = Array.from({ length: 2 ** 8 + 2 }, () => grid.field([0, 0], { max_cost: 2 }));
  assert.deepEqual([fields[0].next([1, 0]), fields[0].cost([1, 0]), fields.at(-1).cost([1, 0])], [[0, 0], 1, 1]);
});

test("sight, free movement and the questions of game AI", () => {
  const grid = Grid.fromText(".#.\n...");
  assert.deepEqual(grid.view([0, 0], 1), [[0, 0], [1, 0], [0, 1]]);
  assert.deepEqual([...grid.viewMask([0, 0], 1, { out: Uint8Array.of(0, 0, 0, 0, 0, 1) })], [1, 1, 0, 1, 0, 1]);
  assert.deepEqual(grid.anyAngle([0.5, 0.5], [2.5, 0.5]).points, [[0.5, 0.5], [1, 1], [2, 1], [2.5, 0.5]]);
  assert.deepEqual(grid.distances([[0, 0]], [[2, 0], [1, 0]]), [[4, null]]);
  assert.deepEqual(grid.assign([[0, 0], [2, 0]], [[2, 1]]), { goals: [null, 0], cost: 1 });
});

test("a saved grid and crowd make the same moves", () => {
  const grid = Grid.fromText("....#....\n.........\n....#....");
  const crowd = grid.crowd();
  crowd.sendFormation([0, 1, 2].map((y) => crowd.add([0, y])), [[8, 0], [8, 1], [8, 2]]);
  crowd.tick();
  const copy = Grid.fromBytes(grid.toBytes()).crowdFromBytes(crowd.toBytes());
  const play = (it) => Array.from({ length: 20 }, () => [it.tick(), it.positions()]);
  assert.deepEqual(play(copy), play(crowd));
  assert.deepEqual(copy.positions().sort(), [[8, 0], [8, 1], [8, 2]]);
  assert.throws(() => grid.crowdFromBytes(grid.toBytes()), /holds no crowd/);
});

test("gridway/lite gives the same paths, ranges and fields, and has no other questions", () => {
  const [small, whole] = [lite.Grid, Grid].map((Maker) => {
    const grid = Maker.fromText(".#..\n.3..\n....", { moves: 8 });
    grid.addFence([0, 0], [0, 1], { cost: 2 });
    grid.set([2, 1], "#");
    return grid;
  });
  const answers = (grid) => [grid.path([0, 0], [3, 0]), grid.range([0, 0], 5).cells, grid.field([3, 0]).costs];
  assert.deepEqual(answers(small), answers(whole));
  assert.equal(small.path([0, 0], [3, 0]).status, "found");
  for (const name of ["prepare", "route", "pursuit", "view", "anyAngle", "crowd", "toBytes"]) {
    assert.deepEqual([name in small, name in whole], [false, true], name);
  }
});
