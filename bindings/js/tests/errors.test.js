// Bad input throws an Error that names it, and leaves the grid usable.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Grid, init } from "gridway";

test("a grid needs init, and a failed init can be tried again", async () => {
  assert.throws(() => Grid.fromText("."), /await init\(\)/);
  await assert.rejects(init(new URL("missing.wasm", import.meta.url)), /cannot load.*missing\.wasm/);
  await Promise.all([init(readFileSync(new URL(import.meta.resolve("gridway/engine.wasm")))), init()]);
  const grid = Grid.fromText("..");
  await init();
  assert.equal(grid.path([0, 0], [1, 0]).cost, 1);
});

const [A, B] = [[0, 0], [2, 0]];
const REFUSALS = [
  [(grid) => grid.path([0.5, 0], B), /from must be a cell.*not \[0.5, 0\]/],
  [(grid) => grid.path(["0", 0], B), /from must be a cell/],
  [(grid) => grid.path({ x: 0, y: 0 }, B), /from must be a cell.*not an object/],
  [(grid) => grid.path(undefined, B), /from must be a cell/],
  [(grid) => grid.path(A), /to must be a cell/],
  [(grid) => grid.path(A, [NaN, 0]), /to must be a cell/],
  [(grid) => grid.path(A, [1, 0, 0]), /to must be a cell/],
  [(grid) => grid.path(A, [2 ** 32, 0]), /\(4294967296, 0\) is off the map/],
  [(grid) => grid.path(A, [-1, 0]), /\(-1, 0\)/],
  [(grid) => grid.path(A, []), /goal/],
  [(grid) => grid.path(A, B, { maxCost: 3 }), /path has no option "maxCost".*max_cost/],
  [(grid) => grid.path(A, B, { budget: undefined }), /no option "budget"/],
  [(grid) => grid.path(A, B, { toString: 1 }), /no option "toString"/],
  [(grid) => grid.path(A, B, 5), /options of path must be an object/],
  [(grid) => grid.path(A, B, { blocked: [B, [1, 1.5]] }), /blocked\[1\] must be a cell/],
  [(grid) => grid.path(A, B, { blocked: B }), /blocked\[0\] must be a cell/],
  [(grid) => grid.path(A, B, { blocked: new Set([B]) }), /blocked must be an array.*Set/],
  [(grid) => grid.path(A, B, { extra: [[0.5, 0, 1]] }), /extra\[0\]/],
  [(grid) => grid.path(A, B, { extra: [[1, 0, -1]] }), /-1/],
  [(grid) => grid.path(A, B, { within: -1 }), /within must be a whole number/],
  [(grid) => grid.path(A, B, { nearest: "false" }), /nearest must be true or false/],
  [(grid) => grid.path(A, B, { max_cost: NaN }), /NaN/],
  [(grid) => grid.path(A, B, { include: ["cost"] }), /include\[0\]/],
  [(grid) => grid.path(A, B, { profile: "ogre" }), /no profile is named "ogre"/],
  [(grid) => grid.range(A), /budget must be a number/],
  [(grid) => grid.range(A, -1), /budget/],
  [(grid) => grid.route(A, B, 2, { spend: "all" }), /first-step/],
  [(grid) => grid.field(B, { nearest: true }), /no option "nearest"/],
  [(grid) => grid.field(B, { flight: 0 }), /1 (to|and) 10/],
  [(grid) => grid.danger([{ from: A }]), /units\[0\].budget/],
  [(grid) => grid.pursuit(A).tick([9, 9]), /\(9, 9\)/],
  [(grid) => grid.chase(A, [A, [9, 9]]), /\(9, 9\)/],
  [(grid) => grid.chase([9, 9], [A]), /\(9, 9\)/],
  [(grid) => grid.search(A, B).advance(0.5), /expansions/],
  [(grid) => grid.set([1, 0], null), /terrain must be/],
  [(grid) => grid.set([5, 5], "#"), /\(5, 5\)/],
  [(grid) => grid.setPrice([1, 0], 5000), /5000/],
  [(grid) => grid.setWrap("y"), /3/],
  [(grid) => grid.addFence(A, B), /side/],
  [(grid) => grid.addLink(A, B, -1), /cost/],
  [(grid) => grid.addProfile("ogre", { size: 9 }), /size/],
  [(grid) => grid.addProfile("ogre", { wrap: "x" }), /no option "wrap"/],
  [(grid) => grid.updateProfile({ costs: { ".": "3" } }), /costs\["."\] must be a number or "wall"/],
  [(grid) => grid.updateProfile({ costs: new Map([[".", 3]]) }), /costs must be an object/],
  [(grid) => grid.cellAt([1, 1], [0, 0]), /cellSize/],
  [() => new Grid(3, 3), /Grid.fromText/],
  [() => Grid.fromText(["..."]), /text must be a string/],
  [() => Grid.fromText("...\n.."), /line 2/],
  [() => Grid.fromText(".", { moves: 6 }), /moves must be 4 or 8/],
  [() => Grid.fromText(".", { layout: "hex" }), /odd-r/],
  [() => Grid.fromText(".x").path(A, [1, 0]), /x/],
  [() => Grid.fromText(`${".".repeat(8192)}\n`.repeat(4097)), /limit is 33554432/],
  [() => Grid.fromTerrain(new Array(2 ** 31), 1), /limit is 33554432/],
  [() => Grid.fromTerrain([[0], [0]], 1), /one flat array/],
  [() => Grid.fromTerrain([0, 0.5], 2), /ids\[1\]/],
  [() => Grid.fromTerrain([0, 0, 0], 2), /3/],
  [() => Grid.fromCosts([1, null], 2), /costs\[1\]/],
];

for (const [call, message] of REFUSALS) {
  test(`refuses ${String(call).replace(/^.*?=> /, "")}`, async () => {
    await init();
    const grid = Grid.fromText("...");
    const refusal = (error) => error instanceof Error && !(error instanceof WebAssembly.RuntimeError) && message.test(error.message);
    assert.throws(() => call(grid), refusal);
    grid.set([2, 0], "2");
    assert.equal(grid.path(A, B).cost, 3);
  });
}

test("a freed value says so, and freeing twice is harmless", async () => {
  await init();
  const grid = Grid.fromText("...");
  const [range, pursuit] = [grid.range(A, 1), grid.pursuit(A)];
  grid.free();
  grid.free();
  assert.throws(() => grid.path(A, B), /this grid has been freed/);
  assert.throws(() => pursuit.tick(B), /this grid has been freed/);
  assert.equal(range.cost([1, 0]), 1);
  range.free();
  assert.throws(() => range.cost(A), /this range has been freed/);
});
