import { type Fact, factText, type Level } from "../rules/levels.js";
import { say } from "./say.js";

/** A fact for a sentence or a list, in which it reads from left to right in any language. */
export function factName(fact: Fact): string {
  return say("workItOut.fact", { fact: factText(fact) });
}

export function levelName(level: Level): string {
  if (level === "add") return say("guide.choice.operations.add");
  return level === "all-three" ? say("level.allThree") : say(`rules.preset.${level}`);
}
