// The card that shows one unit's numbers.
import { element, setText } from "../shared/page";
import { box, fill, Surface } from "../shared/surface";
import { drawToken } from "./token";
import type { Class, Unit } from "./view";

const TRAITS: Record<Class, string> = {
  soldier: "Tough. Good for holding a bridge.",
  knight: "Fast, but no mountains or cliffs.",
  archer: "Shoots from afar, but not through walls or hills. +4 on griffins.",
  ranger: "Wades, scales cliffs, and throws a spear.",
  griffin: "Flies over all but walls. Gets no cover.",
};

const portrait = new Surface(element("portrait"), 1, 1);

export function showCard(unit: Unit): void {
  const { health, power, armour, budget, reach, prices, slopes } = unit.stats;
  portrait.begin(`${unit.side} ${unit.class}`, (pen) => {
    fill(pen, box(0, 0, 1, 1, 0.18), "#a6d275");
    drawToken(pen, unit);
  });
  setText("name", `${unit.side === "blue" ? "Your" : "Enemy"} ${unit.class}`);
  setText("trait", TRAITS[unit.class]);
  const rows = {
    numbers: [`${unit.health}/${health}`, power, armour, budget, [...new Set(reach)].join("–")],
    prices: prices.map((price) => price ?? "closed"),
    slopes: slopes ?? ["any", "any"],
  };
  for (const [id, values] of Object.entries(rows)) {
    values.forEach((value, column) => (element(id).children[column].textContent = String(value)));
  }
}
