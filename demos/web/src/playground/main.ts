// The playground's page: its buttons, its address and its files, each of which changes the editor's scene.
import { init } from "gridway";
import { keyName } from "../shared/keys";
import { element, launch } from "../shared/page";
import { duration } from "./answer";
import { Editor } from "./editor";
import { loadFiles, readMap, redrawn, type Files } from "./files";
import { resized } from "./resize";
import { emptyScene, sampleScene } from "./scene";
import { decode } from "./url";

type Report = string | undefined;

/** Runs an action and shows what it reports, or why it failed. */
async function attempt(action: () => Report | Promise<Report>) {
  const notice = element("notice");
  try {
    notice.textContent = (await action()) ?? "";
    notice.className = "";
  } catch (error) {
    notice.textContent = (error as Error).message;
    notice.className = "error";
  }
  element("message").hidden = !notice.textContent;
}

function readAddress(editor: Editor): undefined {
  let next = editor.scene;
  try {
    if (location.hash.length > 1) next = decode(location.hash.slice(1));
  } catch (error) {
    throw new Error(`This address cannot be read: ${(error as Error).message}`, { cause: error });
  } finally {
    // A damaged address stays as it is, to be mended.
    editor.commit(next, { keepAddress: true });
  }
}

async function share(editor: Editor): Promise<Report> {
  editor.commit();
  if (!editor.addressable) throw new Error("This map is too large for a link. Share its file, or make it smaller.");
  try {
    await navigator.clipboard.writeText(location.href);
    return "The link is on the clipboard.";
  } catch {
    return "This browser keeps its clipboard from the page. The link is in the address bar: copy it from there.";
  }
}

function prepare(editor: Editor): Report {
  const grid = editor.world.grid(editor.scene);
  const start = performance.now();
  const bytes = grid.prepare();
  const time = duration((performance.now() - start) * 1000);
  editor.commit();
  return `Prepared in ${time}, adding ${Math.ceil(bytes / 1000).toLocaleString("en")} kB. A change of rules discards it.`;
}

function clear(editor: Editor): undefined {
  const { from, to, settings, prices } = editor.scene;
  editor.commit({ ...emptyScene(editor.scene), from, to, settings, prices });
}

function acceptFiles(editor: Editor) {
  let files: Files | undefined;
  async function read(): Promise<Report> {
    if (!files) return undefined;
    const { scene, report } = await readMap(files, editor.panel.flags);
    editor.commit(redrawn(scene, editor.scene));
    return editor.addressable ? report : `${report}\nIt is too large for the address to hold, so a reload loses it.`;
  }
  async function open(chosen?: FileList | null): Promise<Report> {
    if (!chosen?.length) return undefined;
    files = await loadFiles([...chosen]);
    element("file-options").hidden = false;
    return read();
  }

  const chooser = element<HTMLInputElement>("files");
  element("choose").onclick = () => chooser.click();
  chooser.onchange = async () => {
    await attempt(() => open(chooser.files));
    // Choosing the same file again, after saving it anew, must count as a change.
    chooser.value = "";
  };
  element("file-options").onchange = () => attempt(read);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    void attempt(() => open(event.dataTransfer?.files));
  });
}

function run() {
  const editor = new Editor();
  const actions: Record<string, (editor: Editor) => Report | Promise<Report>> = {
    undo: () => void editor.undo(),
    reset: () => void editor.commit(sampleScene()),
    dismiss: () => undefined,
    clear,
    prepare,
    share,
  };
  for (const [id, action] of Object.entries(actions)) element(id).onclick = () => attempt(() => action(editor));

  const side = (id: string) => element<HTMLInputElement>(id).valueAsNumber;
  element("size").onchange = () =>
    attempt(() => void editor.commit(resized(editor.scene, { width: side("width"), height: side("height"), floors: side("floors") })));
  acceptFiles(editor);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement;
    if (keyName(event) === "z" && (event.ctrlKey || event.metaKey) && !typing) element("undo").click();
  });
  addEventListener("hashchange", () => attempt(() => readAddress(editor)));
  void attempt(() => readAddress(editor));
}

await launch(init, run);
