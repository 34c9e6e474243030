// The maze game's page: passes keys and swipes to the rules, and keeps the scoreboard.
import init, { Chase } from "../generated/games.js";
import { runClock, TICK } from "../shared/clock";
import { onKeys } from "../shared/keys";
import { element, firstSeed, launch, randomSeed, setText } from "../shared/page";
import { Surface } from "../shared/surface";
import { recordScore } from "./best";
import { Roster } from "./roster";
import { drawScene, type Extras } from "./scene";
import { playSound } from "./sound";
import type { Direction, Event, View } from "./view";

/** How far a finger moves, in pixels, before it counts as a swipe. */
const SWIPE = 16;

function onSwipe(area: HTMLElement, steer: (way: Direction) => void): void {
  let from: PointerEvent | null = null;
  area.addEventListener("pointerdown", (event) => (from = event));
  area.addEventListener("pointermove", (event) => {
    if (!from || !event.buttons || event.pointerId !== from.pointerId) return;
    const [dx, dy] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (Math.hypot(dx, dy) < SWIPE) return;
    // The finger may stay down and draw the next turn.
    from = event;
    if (Math.abs(dx) > Math.abs(dy)) steer(dx > 0 ? "right" : "left");
    else steer(dy > 0 ? "down" : "up");
  });
}

function run(): void {
  const routes = element<HTMLInputElement>("routes");
  const sound = element<HTMLInputElement>("sound");
  let game = new Chase(firstSeed());
  let view: View = game.view();
  let mode: "title" | "running" | "paused" | "over" = "title";
  let prizes: Extras["prizes"] = [];
  let time = 0;

  const rows = view.maze.trim().split(/\r?\n/);
  const surface = new Surface(element("maze"), rows[0].length, rows.length);
  const roster = new Roster(view.ghosts, () => (routes.checked = true));

  function play(): void {
    if (mode === "over") {
      game.free();
      game = new Chase(randomSeed());
    }
    mode = "running";
  }
  function steer(way: Direction): void {
    // A key still held at the moment of a loss must not sweep the score away.
    if (mode === "over") return;
    play();
    game.steer(way);
  }
  function dropGate(): void {
    if (mode === "running" && game.drop_gate() && sound.checked) playSound("gate");
  }
  function togglePause(): void {
    if (mode === "running") mode = "paused";
    else if (mode === "paused") play();
  }

  const keys: Record<string, () => void> = {
    // A last gate, dropped a moment too late, must not sweep the score away either.
    " ": () => (mode === "running" ? dropGate() : mode !== "over" && play()),
    enter: play,
    p: togglePause,
    escape: togglePause,
    r: () => routes.click(),
  };
  for (const [letter, way] of [
    ["w", "up"],
    ["a", "left"],
    ["s", "down"],
    ["d", "right"],
  ] as const) {
    keys[`Key${letter.toUpperCase()}`] = keys[letter] = keys[`arrow${way}`] = () => steer(way);
  }
  onKeys(keys);
  onSwipe(element("stage"), steer);
  element("play").addEventListener("click", play);
  element("pause").addEventListener("click", togglePause);
  // A second finger makes no click while the first is swiping, so the press itself counts.
  element("gate").addEventListener("pointerdown", dropGate);
  element("gate").addEventListener("keydown", ({ key, repeat }) => [" ", "Enter"].includes(key) && !repeat && dropGate());
  addEventListener("blur", () => mode === "running" && togglePause());

  function tick(): void {
    if (mode === "paused") return;
    time += TICK;
    if (mode !== "running") return;
    for (const event of game.tick() as Event[]) {
      if (event.kind === "prize") prizes.push({ ...event, time });
      if (sound.checked) playSound(event.kind);
    }
  }

  function curtain(): [headline: string, story: string, button: string] {
    if (mode === "paused") return ["Paused", "", "Resume"];
    if (view.phase === "won")
      return ["You win!", `Every maze cleared, with ${view.score} points.`, "Play again"];
    if (view.phase === "lost")
      return ["Game over", `${view.score} points, on level ${view.level}.`, "Play again"];
    return ["Chase", "Eat every pellet in three mazes. Steer with the arrow keys or swipes, and drop gates behind you.", "Play"];
  }

  function draw(): void {
    view = game.view();
    if (view.phase === "won" || view.phase === "lost") mode = "over";
    const best = recordScore(view.score);
    prizes = prizes.filter((prize) => time - prize.time < 1);
    const traced = view.ghosts.filter(({ role }) => routes.checked && role === (roster.picked ?? role));
    drawScene(surface, view, { time, traced, prizes });
    roster.show(view.ghosts, routes.checked);

    const [headline, story, button] = curtain();
    const gates = [1, 2].map((count) => (view.charge >= count ? "●" : "○")).join("");
    const level = `${view.level} / ${view.levels}`;
    const texts = { score: view.score, best, level, lives: view.lives, gates, headline, story, play: button };
    for (const [id, text] of Object.entries(texts)) setText(id, text);
    element("legend").hidden = !routes.checked;
    element("curtain").hidden = mode === "running";
    element("curtain").classList.toggle("paused", mode === "paused");
    element<HTMLButtonElement>("gate").disabled = mode !== "running" || !view.may_drop_gate;
    element<HTMLButtonElement>("pause").disabled = mode === "title" || mode === "over";
  }

  runClock({ tick, draw, probe: { view: () => view } });
}

await launch(init, run);
