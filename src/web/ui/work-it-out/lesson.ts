import { progressOf } from "../../device/progress.js";
import { worksItOut } from "../../device/work-it-out/works-it-out.js";
import type { GameSource } from "../game/source.js";
import { type Lesson, lessonFor } from "./tutor.js";

/** Null unless a roll lies before a player who works it out. */
export function lessonOf(source: GameSource): Lesson | null {
  const { roll, seat } = progressOf(source.record).game;
  return roll && worksItOut(source.record.players[seat]) ? lessonFor(source, roll) : null;
}
