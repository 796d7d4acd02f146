import type { Level } from "../rules/levels.js";
import { say } from "./say.js";

export function levelName(level: Level): string {
  if (level === "add") return say("guide.choice.operations.add");
  return level === "all-three" ? say("level.allThree") : say(`rules.preset.${level}`);
}
