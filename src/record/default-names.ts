// The names of players who have not given one, as they are stored. `shownName` translates them.

import type { BotLevel, Player } from "../rules/players.js";
import { isNameTaken, nameKey } from "../rules/players.js";

/** Someone who plays alone. Sentences agree with it: "You win", "Ada wins". */
export const YOU = "You";

export const BOT_NAMES: Record<BotLevel, string> = {
  random: "Random bot",
  casual: "Casual bot",
  greedy: "Greedy bot",
  perfect: "Perfect bot",
};

export function seatName(seat: number): string {
  return `Player ${seat + 1}`;
}

/** Whether a name says nothing of who bears it: it is blank, or one that every device gives out. */
export function isDefaultName(name: string): boolean {
  return /^(YOU|PLAYER \d+|)$/.test(nameKey(name));
}

/** A computer that joins these players: "Greedy bot", then "Greedy bot 2". */
export function newBot(bot: BotLevel, seated: readonly Player[]): Player {
  const names = seated.map(({ name }) => name);
  let name = BOT_NAMES[bot];
  for (let number = 2; isNameTaken(name, names); number++) name = `${BOT_NAMES[bot]} ${number}`;
  return { name, bot };
}

/** What stands for the name of someone who was removed from a group, or erased. */
export function formerPlayerName(person: number): string {
  return `Former player ${person}`;
}
