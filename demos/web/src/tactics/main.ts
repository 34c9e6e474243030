// The battle's page: turns clicks into selections and orders, and lets the computer take its turn.
import init, { Battle } from "../generated/games.js";
import { runClock, TICK } from "../shared/clock";
import { onKeys } from "../shared/keys";
import { element, firstSeed, launch, randomSeed, sameCell, setText, type Cell } from "../shared/page";
import { Surface } from "../shared/surface";
import { drawBoard, type Marks } from "./board";
import { paintLand } from "./land";
import { showCard } from "./panel";
import { Playback } from "./playback";
import { describePreview } from "./status";
import type { Event, Options, View } from "./view";

/** The seconds between the computer's units, so that the eye can follow them. */
const BREATH = 0.3;

function run(): void {
  const canvas = element<HTMLCanvasElement>("board");
  const danger = element<HTMLInputElement>("danger");
  const foes = element<HTMLSelectElement>("foes");
  const playback = new Playback();
  const marks: Marks = { selected: null, options: null, preview: null, hovered: null, danger: [], spent: [] };
  let [seed, enemies] = [firstSeed(), Number(foes.value)];
  let battle = new Battle(seed, enemies);
  let view: View = battle.view();
  const surface = new Surface(canvas, view.ground[0].length, view.ground.length);
  let [time, breath, carded] = [0, 0, 0];
  let touching = false;

  const mayOrder = () => view.turn === "blue" && !view.winner && !playback.busy;
  const unitAt = (cell: Cell | null) =>
    view.units.findIndex((unit) => unit.health > 0 && sameCell(unit.at, cell));
  const commanded = () =>
    marks.selected !== null && view.units[marks.selected].side === "blue" ? marks.selected : null;

  /** Reads the battle again, after an order or a change of selection. */
  function refresh(): void {
    view = battle.view();
    marks.options = marks.preview = null;
    marks.danger = danger.checked && view.turn === "blue" ? battle.danger() : [];
    if (playback.busy) return;
    playback.start(view.units, []);
    marks.spent = view.units.map(({ side, health, moved }, id) => {
      return side === "blue" && health > 0 && moved && (battle.options(id) as Options).targets.length === 0;
    });
    if (marks.selected !== null && (view.units[marks.selected].health === 0 || marks.spent[marks.selected])) {
      marks.selected = null;
    }
    if (marks.selected !== null) marks.options = battle.options(marks.selected);
    const id = commanded();
    if (id !== null && marks.hovered && !sameCell(marks.hovered, view.units[id].at)) {
      marks.preview = battle.preview(id, ...marks.hovered);
    }
    const candidates = [unitAt(marks.hovered), marks.selected ?? -1, carded, ...view.units.keys()];
    carded = candidates.find((id) => view.units[id]?.health > 0) ?? 0;
    showCard(view.units[carded]);
  }

  function act(events: Event[]): void {
    playback.start(view.units, events);
    refresh();
  }

  function click(cell: Cell | null): void {
    if (!cell || !mayOrder()) return;
    // A finger cannot hover, so its first tap previews and its second gives the order.
    const confirmed = !touching || sameCell(cell, marks.hovered);
    marks.hovered = cell;
    refresh();
    const [id, other] = [commanded(), unitAt(cell)];
    const { preview } = marks;
    if (id !== null && preview && (preview.forecast || (other < 0 && preview.stops.length === 1))) {
      if (confirmed) act(battle.order(id, ...cell));
    } else if (other >= 0) {
      marks.selected = other === marks.selected ? null : other;
    } else if (!preview) {
      marks.selected = null;
    }
    refresh();
  }

  function select(id: number | null): void {
    marks.selected = id;
    refresh();
  }

  function undo(): void {
    if (mayOrder() && view.undoable) select(battle.undo());
  }

  function endTurn(): void {
    if (!mayOrder()) return;
    battle.end_turn();
    breath = BREATH;
    select(null);
  }

  function begin(next: number, count = Number(foes.value)): void {
    battle.free();
    [seed, enemies] = [next, count];
    battle = new Battle(seed, enemies);
    playback.start([], []);
    carded = 0;
    select(null);
  }

  function hover(cell: Cell | null): void {
    if (String(cell) === String(marks.hovered)) return;
    marks.hovered = cell;
    refresh();
  }

  /** The arrow keys move the same cursor as the mouse, and Enter clicks. */
  function nudge(dx: number, dy: number): void {
    const [x, y] = marks.hovered ?? view.units[carded].at;
    // Enter must now click the board, and not the button that Tab last reached.
    canvas.focus();
    touching = false;
    if (view.ground[y + dy]?.[x + dx]) hover([x + dx, y + dy]);
  }

  canvas.addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"));
  canvas.addEventListener(
    "pointermove",
    (event) => event.pointerType !== "touch" && hover(surface.cellAt(event)),
  );
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hover(null));
  canvas.addEventListener("click", (event) => click(surface.cellAt(event)));
  danger.addEventListener("change", refresh);
  canvas.addEventListener("keyup", ({ key }) => key === "Tab" && nudge(0, 0));
  foes.addEventListener("change", () => {
    const begun = view.round > 1 || view.turn === "red" || view.units.some(({ moved }) => moved);
    if (!begun) begin(seed);
  });
  element("undo").addEventListener("click", undo);
  element("end").addEventListener("click", endTurn);
  element("retry").addEventListener("click", () => begin(seed, enemies));
  element("new").addEventListener("click", () => begin(randomSeed()));
  element("next").addEventListener("click", () => {
    const earned = view.winner === "blue" && Number(foes.value) === enemies;
    if (earned) foes.selectedIndex = Math.min(foes.selectedIndex + 1, foes.length - 1);
    begin(randomSeed());
  });
  onKeys({
    u: undo,
    e: endTurn,
    d: () => danger.click(),
    escape: () => select(null),
    enter: () => click(marks.hovered),
    " ": () => click(marks.hovered),
    arrowup: () => nudge(0, -1),
    arrowdown: () => nudge(0, 1),
    arrowleft: () => nudge(-1, 0),
    arrowright: () => nudge(1, 0),
  });

  function tick(): void {
    time += TICK;
    if (playback.busy) {
      playback.tick();
      if (!playback.busy) refresh();
    } else if (view.turn === "red" && !view.winner && (breath -= TICK) <= 0) {
      breath = BREATH;
      act(battle.play_computer());
    }
  }

  function status(): string {
    if (view.winner) return "The battle is over.";
    if (view.turn === "red") return "The enemy moves…";
    const { preview, selected, hovered } = marks;
    if (preview && selected !== null) {
      const again = touching && preview.stops.length === 1 ? " Tap again to confirm." : "";
      return describePreview(preview, view.units[selected], view.units) + again;
    }
    if (selected === null) {
      const done = view.units.every(
        ({ side, health }, id) => side === "red" || health === 0 || marks.spent[id],
      );
      return done
        ? "Every unit is done. End the turn."
        : "Select one of your round units, or a foe to see its reach.";
    }
    const unit = view.units[selected];
    if (unit.side === "red") return `Where the enemy ${unit.class} can move and strike.`;
    if (unit.moved) return "Pick a marked foe to attack.";
    return hovered && unitAt(hovered) < 0
      ? `The ${unit.class} cannot get there.`
      : "Pick a cell to move to, or a foe to attack.";
  }

  function draw(): void {
    const pen = surface.begin(String([view.ground, view.levels]), (pen) => paintLand(pen, view));
    drawBoard(pen, view, playback, marks, time);
    const won = view.winner === "blue";
    setText("status", status());
    setText("turn", `Round ${view.round} · ${view.turn === "blue" ? "your turn" : "enemy's turn"}`);
    setText("pending", Number(foes.value) === enemies ? "" : `The next battle has ${foes.value} foes.`);
    setText("headline", view.winner ? (won ? "Victory" : "Defeat") : "");
    setText(
      "story",
      `${won ? "The last foe" : "Your last unit"} fell in round ${view.round} of battle ${seed}.`,
    );
    element("curtain").hidden = !view.winner || playback.busy;
    element<HTMLButtonElement>("undo").disabled = !mayOrder() || !view.undoable;
    element<HTMLButtonElement>("end").disabled = !mayOrder();
  }

  refresh();
  runClock({ tick, draw, probe: { view: () => ({ ...view, marks, busy: playback.busy }) } });
}

await launch(init, run);
