// What a page downloads for the `gridway` entry point stays small.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LIMIT = 250_000;

const file = (specifier) => fileURLToPath(import.meta.resolve(specifier));
const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;

test("the engine and its minified JavaScript are at most 250 KB gzipped", (t) => {
  const bundle = buildSync({ entryPoints: [file("gridway")], bundle: true, minify: true, format: "esm", write: false });
  const bytes = gzipped(bundle.outputFiles[0].contents);
  t.diagnostic(`${bytes} bytes, the WebAssembly included`);
  assert.ok(bytes <= LIMIT, `${bytes} bytes`);
});
