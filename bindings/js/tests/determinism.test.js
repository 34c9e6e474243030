// WebAssembly and the native command give the very same cells: one hash over many seeded answers.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Grid, init } from "gridway";
import { answer, optionsOf } from "./requests.js";

const RULES = [
  "--moves 4",
  "--moves 8",
  "--moves 8 --wrap both --corners cut",
  "--moves 8 --diagonal 1.5 --corners squeeze",
  "--moves 8 --diagonal 1 --size 2",
  "--layout odd-r",
  "--layout even-q --wrap x",
];
const GROUNDS = [".", "....24r"];

/** The keys that hold an answer's substance. `prepare`'s bytes depend on the size of a pointer. */
const KEYS = ["status", "cost", "cells", "waypoints", "threat", "turns", "stops", "costs", "ticks", "at"];

/** Park and Miller's generator: `below(n)` gives 0 to n - 1. */
function seeded(seed) {
  return (n) => (seed = (seed * 48271) % 2147483647) % n;
}

function scenario(below, ground) {
  // Wider than two 64-bit words, so that scans cross from one to the next.
  const [width, height] = [130 + 2 * below(10), 30 + 2 * below(10)];
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => ground[below(ground.length)]));
  for (let walls = 40 + below(80); walls > 0; walls--) {
    const [x, y] = [below(width), below(height)];
    const [across, down] = below(2) ? [below(9), 1] : [1, below(9)];
    for (const row of rows.slice(y, y + down)) row.fill("#", x, x + across);
  }
  const cell = () => [below(width), below(height)];
  const cells = (count) => Array.from({ length: count }, cell);
  const times = (count, make) => Array.from({ length: count }, make);
  const questions = () => [
    ...times(30, () => ({ op: "path", from: cell(), to: cell() })),
    ...times(6, () => ({ op: "path", from: cell(), to: cell(), blocked: cells(30), smooth: true })),
    { op: "path", from: cell(), to: cells(3), within: [2, 4], sight: true },
    { op: "path", from: cell(), to: cell(), max_cost: 20, nearest: true, extra: cells(20).map((at) => [...at, 2.5]) },
    { op: "range", from: cell(), budget: 9, enemies: cells(60), allies: cells(60), zoc: true, attack: [1, 2] },
    { op: "route", from: cell(), to: cell(), budget: 7, spend: "any-left", allies: cells(60) },
    { op: "field", to: cells(2) },
    { op: "field", to: cell(), flight: 1.2 },
    { op: "chase", from: cell(), target: cells(8), blocked: cells(10) },
  ];
  const set = (terrain) => times(10, () => ({ op: "set", at: cell(), terrain }));
  const fences = times(40, () => {
    const [x, y] = [below(width - 1), below(height)];
    return { op: "fence", from: [x, y], to: [x + 1, y] };
  });
  const links = times(3, () => ({ op: "link", from: cell(), to: cell(), cost: 3 }));
  const prepare = [{ op: "prepare" }];
  const stages = [[], prepare, set("#"), set("."), [...fences, ...links], prepare];
  return { map: rows.map((row) => row.join("")).join("\n"), requests: stages.flatMap((edits) => [...edits, ...questions()]) };
}

function buildCommand() {
  if (process.env.GRIDWAY_COMMAND) return process.env.GRIDWAY_COMMAND;
  const args = ["build", "--quiet", "--package", "gridway-cli", "--message-format", "json"];
  const messages = execFileSync("cargo", args, { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] });
  return jsonLines(messages).findLast((message) => message.executable).executable;
}

const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

/** `batch` leaves out what the package gives as `null`, 0 or an empty list when there is no answer. */
function canonical(given) {
  const answered = ["found", "partial", "ok"].includes(given.status);
  return JSON.stringify(given, answered ? KEYS : ["status"]);
}

test("the hash of seeded answers equals the native one", async (t) => {
  await init();
  const command = buildCommand();
  const folder = mkdtempSync(join(tmpdir(), "gridway-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "map.txt");
  const below = seeded(2718);
  const hashes = { wasm: createHash("sha256"), native: createHash("sha256") };
  let [total, found] = [0, 0];
  let firstDifference;

  for (const [rules, ground] of RULES.flatMap((rules) => GROUNDS.map((ground) => [rules, ground]))) {
    const { map, requests } = scenario(below, ground);
    const flags = [...rules.split(" "), "--costs", "r=0.3"];
    writeFileSync(file, map);
    const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
    const batch = spawnSync(command, ["batch", file, ...flags], { input, encoding: "utf8", maxBuffer: Infinity });
    assert.equal(batch.status, 0, batch.stderr + (batch.stdout.match(/"error".*/) ?? ""));
    const natives = jsonLines(batch.stdout);

    const grid = Grid.fromText(map, optionsOf(flags));
    requests.forEach((request, i) => {
      const [wasm, native] = [answer(grid, request), natives[i]].map(canonical);
      hashes.wasm.update(wasm);
      hashes.native.update(native);
      if (wasm !== native) firstDifference ??= [rules, `request ${i}`, JSON.stringify(request), wasm, native].join("\n");
      found += natives[i].status === "found";
      total++;
    });
  }
  const [wasm, native] = [hashes.wasm.digest("hex"), hashes.native.digest("hex")];
  t.diagnostic(`${total} answers, ${found} of them paths and routes: ${wasm}`);
  assert.equal(wasm, native, firstDifference);
  assert.ok(found > total / 2, "too few of the questions have a path");
});
