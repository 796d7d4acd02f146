import type { Unit } from "../solver/goal.js";
import { grouped } from "./words.js";

/** A number with thousands marked, fixed decimals and a true minus sign: "14,761.33". */
export function decimal(number: number, places: number): string {
  const digits = Math.abs(number).toFixed(places);
  return `${number < 0 && Number(digits) !== 0 ? "−" : ""}${grouped(digits)}`;
}

/** A chance such as "9.7%". What is merely unlikely or likely never reads as 0% or 100%. */
export function percent(chance: number, places = 1): string {
  const step = 10 ** -places;
  const hundredths = chance * 100;
  if (chance < 1e-15) return "0%";
  if (chance > 1 - 1e-12) return "100%";
  if (hundredths < step / 2) return `<${step.toFixed(places)}%`;
  if (hundredths >= 100 - step / 2) return `>${(100 - step).toFixed(places)}%`;
  return `${hundredths.toFixed(places)}%`;
}

/** A chance such as "1 in 14", or "never". Short odds keep a decimal: "1 in 2.4". */
export function oneIn(chance: number, places = chance > 0.1 ? 1 : 0): string {
  return chance > 0 ? `1 in ${decimal(1 / chance, places).replace(/\.0+$/, "")}` : "never";
}

/** An average score such as "11.66". From 1,000 up, decimals would only be noise. */
export function points(score: number, places = 2): string {
  return decimal(score, Math.abs(score) < 1000 ? places : 0);
}

/** Chips to gain or lose, with their sign: "+0.25", "−1.00". */
export function chips(amount: number, places = 2): string {
  const text = decimal(amount, places);
  return amount > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** A solver's value as players read it: the expected score, a chance, or chips. */
export function valueFigure(value: number, unit: Unit): string {
  if (unit === "points") return points(-value);
  return unit === "chance" ? percent(value) : chips(value);
}
