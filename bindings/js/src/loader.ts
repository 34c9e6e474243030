// Loads a WebAssembly module once, in Node or in a browser.
//
// Bundlers disagree about files that lie beside a script, and some lose them. So by default the module
// comes from a script, which all of them follow. It is packed with xz, and so downloads a quarter
// smaller than the gzipped module.

/** The `.wasm` file's address or bytes. */
export type WasmSource = string | URL | ArrayBuffer | Uint8Array;

/** Imports the script that holds a module. */
type Embedded = () => Promise<{ default: string }>;

/** @internal */
export class Loader<Glue extends { default(from: { module_or_path: string | URL | BufferSource }): Promise<unknown> }> {
  readonly #glue: Glue;
  readonly #entry: string;
  readonly #embedded: Embedded;
  #loading: Promise<void> | undefined;
  #ready = false;

  constructor(glue: Glue, entry: string, embedded: Embedded) {
    this.#glue = glue;
    this.#entry = entry;
    this.#embedded = embedded;
  }

  /** The module's exports. */
  get loaded(): Glue {
    if (!this.#ready) throw new Error(`call \`await init()\` from "${this.#entry}" before making a grid`);
    return this.#glue;
  }

  /** Every caller shares one load, since a second instance would strand the first one's grids. */
  load(source?: WasmSource): Promise<void> {
    this.#loading ??= this.#instantiate(source).catch((cause: unknown) => {
      this.#loading = undefined;
      throw new Error(`cannot load the WebAssembly of "${this.#entry}": ${String(cause)}`, { cause });
    });
    return this.#loading;
  }

  async #instantiate(source?: WasmSource) {
    source ??= await this.#unpack();
    // A page that is itself a file, as in Electron, can fetch files. Node cannot.
    if (source instanceof URL && source.protocol === "file:" && globalThis.location?.protocol !== "file:") {
      // Held in a variable, the name stays out of browser bundles.
      const files = "node:fs/promises";
      const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
      source = await readFile(source);
    }
    await this.#glue.default({ module_or_path: source as string | URL | BufferSource });
    this.#ready = true;
  }

  async #unpack(): Promise<ArrayBuffer> {
    const [{ unxz }, embedded] = await Promise.all([import("./xz.js"), this.#embedded()]);
    const text = atob(embedded.default);
    return unxz(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
  }
}
