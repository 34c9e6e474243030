// What a page downloads for each of the engine's entry points stays small.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LIMITS = { "gridway/lite": 250_000, gridway: 400_000 };

const file = (specifier) => fileURLToPath(import.meta.resolve(specifier));
const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;

for (const [entry, limit] of Object.entries(LIMITS)) {
  test(`${entry}, minified with its WebAssembly, is at most ${limit / 1000} KB gzipped`, (t) => {
    const bundle = buildSync({ entryPoints: [file(entry)], bundle: true, minify: true, format: "esm", write: false });
    const bytes = gzipped(bundle.outputFiles[0].contents);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= limit, `${bytes} bytes`);
  });
}
