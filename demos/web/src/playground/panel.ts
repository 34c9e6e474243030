// Builds the controls, and keeps them showing the scene.
import { element } from "../shared/page";
import { FLAGS, type Flags } from "./flags";
import { terrainName, type Scene } from "./scene";
import { isHexagonal, QUESTIONS, SETTINGS, type Question, type Setting } from "./settings";
import { ICON, toolsFor, type Tool } from "./tools";
import { sizedContext } from "./view";

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Record<string, string> = {}) {
  return Object.assign(document.createElement(tag), properties as object);
}

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export class Panel {
  #tools: Tool[] = [];
  #toolName = "wall";
  #prices: string[] = [];
  readonly #refreshers: ((scene: Scene) => void)[] = [];
  readonly #change: (edit: (scene: Scene) => void) => void;

  /** `change` is called with each edit that a control asks for. */
  constructor(change: (edit: (scene: Scene) => void) => void) {
    this.#change = change;
    for (const question of QUESTIONS) {
      const button = make("button", { textContent: capitalized(question.replace("_", " ")) });
      button.onclick = () => change(({ settings }) => (settings.question = question));
      element("questions").append(button);
      this.#refreshers.push(({ settings }) => (button.ariaPressed = String(settings.question === question)));
    }
    for (const [name, setting] of SETTINGS) {
      if (!setting.group) continue;
      const { label, read, write } = control(setting);
      label.oninput = () => change(({ settings }) => (settings[name] = read()));
      element(`${setting.group}-settings`).append(label);
      this.#refreshers.push(({ settings }) => {
        if (read() !== settings[name]) write(settings[name]);
        const unasked = setting.only && !setting.only.includes(settings.question as Question);
        label.hidden = Boolean(unasked || (setting.squareOnly && isHexagonal(settings.layout)));
      });
    }
    for (const [name, placeholder] of Object.entries(FLAGS)) {
      const label = make("label", { textContent: `--${name}`, className: name === "costs" ? "wide" : "" });
      label.append(make("input", { type: "text", id: `file-${name}`, placeholder, autocapitalize: "off" }));
      element("file-options").append(label);
    }
  }

  /** What is typed for reading a map file. */
  get flags(): Flags {
    return Object.fromEntries(Object.keys(FLAGS).map((name) => [name, element<HTMLInputElement>(`file-${name}`).value])) as Flags;
  }

  get tool(): Tool {
    return this.#tools.find(({ name }) => name === this.#toolName) ?? this.#tools[0];
  }

  show(scene: Scene) {
    if (scene.prices.length !== this.#prices.length) this.#buildPrices(scene);
    if (String(scene.prices) !== String(this.#prices)) this.#buildTools(scene);
    this.#prices = [...scene.prices];
    for (const refresh of this.#refreshers) refresh(scene);
    element("prices").querySelectorAll("input").forEach((input, terrain) => {
      if (typedPrice(input) !== scene.prices[terrain]) input.value = scene.prices[terrain];
    });
    element<HTMLInputElement>("width").valueAsNumber = scene.width;
    element<HTMLInputElement>("height").valueAsNumber = scene.height;
    element<HTMLInputElement>("floors").valueAsNumber = scene.floors;
  }

  /** A map file may bring terrains of its own, each with a tool and a price. */
  #buildTools(scene: Scene) {
    this.#tools = toolsFor(scene);
    element("tools").replaceChildren(...this.#tools.map((tool) => this.#toolButton(tool)));
    this.#showTool();
  }

  #buildPrices(scene: Scene) {
    const fields = scene.prices.map((_, terrain) => {
      const input = make("input", { type: "text" });
      input.oninput = () => this.#change(({ prices }) => (prices[terrain] = typedPrice(input)));
      const label = make("label", { textContent: capitalized(terrainName(terrain)) });
      label.append(input);
      return label;
    });
    element("prices").replaceChildren(...fields);
  }

  #toolButton(tool: Tool) {
    const icon = make("canvas");
    tool.icon(sizedContext(icon, ICON, ICON));
    const button = make("button", { title: tool.tip });
    button.append(icon, capitalized(tool.name));
    button.onclick = () => {
      this.#toolName = tool.name;
      this.#showTool();
    };
    return button;
  }

  #showTool() {
    this.#tools.forEach((tool, i) => (element("tools").children[i].ariaPressed = String(tool === this.tool)));
    element("tip").textContent = this.tool.tip;
  }
}

/** `_` separates prices in the address, and is no part of any price. */
const typedPrice = (input: HTMLInputElement) => input.value.trim().toLowerCase().replaceAll("_", "");

function control({ label: text, control: kind, placeholder = "" }: Setting) {
  const label = make("label");
  if (kind === "switch") {
    const box = make("input", { type: "checkbox", role: "switch" });
    label.className = "switch";
    label.append(box, text);
    return { label, read: () => (box.checked ? "on" : "off"), write: (value: string) => void (box.checked = value === "on") };
  }
  const field = typeof kind === "string" ? make("input", { type: kind, step: "any", placeholder, autocapitalize: "off" }) : make("select");
  if (typeof kind !== "string") field.append(...kind.map((choice) => new Option(choice)));
  if (kind === "text") label.className = "wide";
  field.ariaLabel = text;
  label.append(text, field);
  return { label, read: () => field.value, write: (value: string) => void (field.value = value) };
}
