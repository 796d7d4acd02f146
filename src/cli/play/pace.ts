import { readFileSync } from "node:fs";
import { findName, parseChoice } from "../../rules/unchecked.js";
import { unwrap } from "../../text/problems.js";
import { ownPath, writeOwnFile } from "../io/own-files.js";

/** How long a computer waits before each roll and each move, in milliseconds. */
export const PAUSES = { slow: 2000, normal: 1100, fast: 400, instant: 0 } as const;

export type BotPace = keyof typeof PAUSES;

const PACES = Object.keys(PAUSES) as BotPace[];
const SETTINGS_FILE = "terminal.json";

export function parsePace(field: string, text: string): BotPace {
  return unwrap(parseChoice(field, PACES, text));
}

export function rememberedPace(): BotPace {
  try {
    const { pace } = JSON.parse(readFileSync(ownPath("config", SETTINGS_FILE), "utf8"));
    return findName(PACES, pace) ?? "normal";
  } catch {
    return "normal";
  }
}

/** Gives false if the setting could not be stored, which is no reason to stop a game. */
export function rememberPace(pace: BotPace): boolean {
  try {
    writeOwnFile("config", SETTINGS_FILE, `${JSON.stringify({ version: 1, pace })}\n`);
    return true;
  } catch {
    return false;
  }
}
