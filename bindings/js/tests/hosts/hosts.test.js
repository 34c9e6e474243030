// `init()` works wherever a game runs. This needs a project in which the tarball is installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const COSTS = "costs 4,8";
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
// With this flag a page that is a file loads modules and fetches files, as it does in Electron.
const electron = await chromium.launch({ executablePath, args: ["--allow-file-access-from-files"] });
const browser = await chromium.launch({ executablePath });
after(() => Promise.all([browser.close(), electron.close()]));

/** What the page at this address logs, or else its first error. */
async function played(address, host = browser) {
  const page = await host.newPage();
  const outcome = new Promise((resolve) => {
    page.on("console", (message) => message.text().startsWith("costs") && resolve(message.text()));
    page.on("pageerror", (error) => resolve(error.message));
  });
  await page.goto(address, { waitUntil: "commit", timeout: 0 });
  return outcome.finally(() => page.close());
}

function pageFile(name, html) {
  writeFileSync(name, `<!doctype html>${html}`);
  return pathToFileURL(name).href;
}

const bundle = (outfile, options) => buildSync({ entryPoints: ["game.js"], bundle: true, outfile, ...options });

pageFile("index.html", '<script type="module" src="game.js"></script>');

for (const name of ["vite5", "vite6", "vite7"]) {
  const vite = await import(name);
  const server = { host: "127.0.0.1" };
  const options = { logLevel: "error", cacheDir: `node_modules/.${name}`, optimizeDeps: { entries: "index.html" } };

  test(`under ${name}'s dev server`, async (t) => {
    const dev = await (await vite.createServer({ ...options, server })).listen();
    t.after(() => dev.close());
    assert.equal(await played(dev.resolvedUrls.local[0]), COSTS);
  });

  test(`in ${name}'s build`, async (t) => {
    await vite.build(options);
    const preview = await vite.preview({ ...options, preview: server });
    t.after(() => preview.close());
    assert.equal(await played(preview.resolvedUrls.local[0]), COSTS);
  });
}

test("in an esbuild script, on a page opened from the disk", async () => {
  assert.deepEqual(bundle("script.js", { format: "iife" }).warnings, []);
  assert.equal(await played(pageFile("script.html", '<script src="script.js"></script>')), COSTS);
});

test("in an esbuild module, on a file page as in Electron", async () => {
  bundle("module.js", { format: "esm" });
  assert.equal(await played(pageFile("module.html", '<script type="module" src="module.js"></script>'), electron), COSTS);
});

for (const [how, source] of [
  ["by itself", ""],
  ["from a file's URL", 'new URL("node_modules/gridway/wasm/engine_bg.wasm", location)'],
]) {
  test(`unbundled on a file page as in Electron, ${how}`, async () => {
    const script = `import { Grid, init } from "./node_modules/gridway/dist/index.js";
      await init(${source});
      console.log("costs " + Grid.fromText(".7.").path([0, 0], [2, 0]).cost);`;
    assert.equal(await played(pageFile("plain.html", `<script type="module">${script}</script>`), electron), "costs 8");
  });
}

for (const [format, file] of [["cjs", "server.cjs"], ["esm", "server.mjs"]]) {
  test(`in an esbuild bundle for Node, as ${format}`, () => {
    bundle(file, { format, platform: "node" });
    assert.equal(execFileSync(process.execPath, [file], { encoding: "utf8" }).trim(), COSTS);
  });
}
