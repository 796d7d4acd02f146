// A player who gave no name is stored under a fixed English one, which each reader sees in their
// own language.
import { YOU } from "../record/default-names.js";
import { isolated } from "./direction.js";
import { say } from "./say.js";

const SEAT_NAME = /^Player ([1-9]\d?)$/;
const FORMER_NAME = /^Former player ([1-9]\d{0,8})$/;
const BOT_NAME = /^(Random|Casual|Greedy|Perfect) bot(?: ([1-9]\d?))?$/;

/** A stored name as it is offered for editing. */
export function translatedName(name: string): string {
  if (name === YOU) return say("player.you");
  const [, seat] = SEAT_NAME.exec(name) ?? [];
  if (seat) return say("player.seat", { number: Number(seat) });
  const [, former] = FORMER_NAME.exec(name) ?? [];
  if (former) return say("player.former", { number: Number(former) });
  const [, level, number] = BOT_NAME.exec(name) ?? [];
  if (!level) return name;
  const bot = say(`player.bot.${level as "Random" | "Casual" | "Greedy" | "Perfect"}`);
  return number ? say("player.numbered", { name: bot, number: Number(number) }) : bot;
}

/** A stored name as it is shown, alone or in a list. */
export function shownName(name: string): string {
  return isolated(translatedName(name));
}

/** The values of a sentence whose subject is this player. */
export function aboutPlayer(name: string): { name: string; you: boolean } {
  return { name: shownName(name), you: name === YOU };
}
