// The line under the board, which says what a click would do.
import type { Preview, Unit } from "./view";

export function describePreview({ cost, stops, forecast }: Preview, own: Unit, units: Unit[]): string {
  if (!forecast)
    return `Cost ${cost}: ${stops.length > 1 ? `${stops.length} turns away` : "in range this turn"}.`;
  const foe = units[forecast.target];
  const attack = `Attack the ${foe.class} for ${forecast.damage}`;
  if (forecast.damage === foe.health) return `${attack}: it falls.`;
  if (!forecast.counter) return `${attack}: it cannot strike back.`;
  const fate = forecast.counter === own.health ? `, and your ${own.class} falls` : "";
  return `${attack}: it strikes back for ${forecast.counter}${fate}.`;
}
