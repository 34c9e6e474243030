// One colony in play: its rules, its pace, and what was last read from it.
import { Colony } from "../generated/games.js";
import { Meter } from "./panel";
import { readFigures, type Area, type Snapshot, type View } from "./view";

export class Game {
  readonly meter = new Meter();
  snapshot: Snapshot;
  /** How far the workers are through their steps, from 0 to 1. */
  stride = 0;
  private readonly colony: Colony;

  constructor(
    readonly seed: number,
    workers: number,
  ) {
    this.colony = new Colony(seed, workers);
    this.snapshot = this.read();
  }

  free(): void {
    this.colony.free();
  }

  /** What a work would cost, in words. It throws why it cannot be done. */
  quote(work: string, area: Area): string {
    return this.colony.quote(work, area);
  }

  /** Gives the rules an order, and reads them again. They may throw. */
  act<T>(order: (colony: Colony) => T): T {
    const outcome = order(this.colony);
    this.snapshot = this.read(this.snapshot);
    return outcome;
  }

  /** Lets that many ticks' time pass, which is less than one. */
  advance(ticks: number): void {
    this.stride += ticks;
    if (this.stride < 1 - 1e-9) return;
    this.stride = Math.max(0, this.stride - 1);
    const before = this.snapshot.view.deliveries;
    const milliseconds = this.act((colony) => {
      const start = performance.now();
      colony.tick();
      return performance.now() - start;
    });
    this.meter.record(milliseconds, this.snapshot.view.deliveries - before);
  }

  private read(last?: Snapshot): Snapshot {
    const view: View = this.colony.view();
    const tiles = last?.view.revision === view.revision ? last.tiles : this.colony.tiles();
    return { view, tiles, figures: readFigures(this.colony.figures()) };
  }
}
