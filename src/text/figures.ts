import type { Unit } from "../solver/goal.js";
import { say } from "./say.js";
import { formatNumber } from "./words.js";

function withPlaces(places: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: places, maximumFractionDigits: places };
}

/** Points with fixed decimals: "14761.33". Only digit scores run to thousands, so none are marked. */
export function decimal(number: number, places: number): string {
  return formatNumber(number, { ...withPlaces(places), useGrouping: false });
}

/** A chance such as "9.7%". What is merely unlikely or likely never reads as 0% or 100%. */
export function percent(chance: number, places = 1): string {
  const step = 10 ** -places / 100;
  const written = (share: number, decimals = places): string =>
    formatNumber(share, { style: "percent", ...withPlaces(decimals) });
  if (chance < 1e-15) return written(0, 0);
  if (chance > 1 - 1e-12) return written(1, 0);
  if (chance < step / 2) return say("figure.below", { percentage: written(step) });
  if (chance >= 1 - step / 2) return say("figure.above", { percentage: written(1 - step) });
  return written(chance);
}

/** A chance such as "1 in 14", or "never". Short odds keep a decimal: "1 in 2.4". */
export function oneIn(chance: number, places = chance > 0.1 ? 1 : 0): string {
  if (chance <= 0) return say("figure.never");
  const odds = formatNumber(1 / chance, { maximumFractionDigits: places });
  return say("figure.oneIn", { odds });
}

/** An average score such as "11.66". From 1,000 up, decimals would only be noise. */
export function points(score: number, places = 2): string {
  return decimal(score, Math.abs(score) < 1000 ? places : 0);
}

/** Chips to gain or lose, with their sign: "+0.25", "−1.00". */
export function chips(amount: number, places = 2): string {
  return formatNumber(amount, { ...withPlaces(places), signDisplay: "exceptZero" });
}

/** A solver's value as players read it: the expected score, a chance, or chips. */
export function valueFigure(value: number, unit: Unit): string {
  if (unit === "points") return points(-value);
  return unit === "chance" ? percent(value) : chips(value);
}
