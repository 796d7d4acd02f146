import { newBot, seatName, YOU } from "../../record/default-names.js";
import { type GameRecord, newRecord, parseNewPlayers } from "../../record/record.js";
import { startTiles } from "../../rules/box/layouts.js";
import { formatOf } from "../../rules/formats/index.js";
import { parsePlayerCount } from "../../rules/game.js";
import { BOT_LEVELS, type Player } from "../../rules/players.js";
import { isSameIn, RULE_NAMES, type Rules } from "../../rules/settings.js";
import { parseChoice } from "../../rules/unchecked.js";
import { describeProblem, unwrap } from "../../text/problems.js";
import { numberOrText, type RuleFlags, rulesFromFlags } from "../usage/rule-flags.js";

/** One use of `--players` or `--bot`. Their order is the order of the seats. */
export type SeatFlag = { readonly players: string } | { readonly bot: string };

export interface SetUpFlags extends RuleFlags {
  readonly seats: readonly SeatFlag[];
  readonly watch?: boolean;
  readonly seed?: string;
}

/** People by name, or by number. Those with no name are named for their seats. */
function peopleOf(text: string, seated: number): Player[] {
  const count = numberOrText(text);
  if (typeof count === "string") return text.split(/[,，、،]/).map((name) => ({ name }));
  const length = unwrap(parsePlayerCount(count));
  if (length === 1 && seated === 0) return [{ name: YOU }];
  return Array.from({ length }, (_, index) => ({ name: seatName(seated + index) }));
}

function playersFromFlags({ seats, watch }: SetUpFlags, rules: Rules): Player[] {
  const players: Player[] = [];
  for (const seat of seats) {
    if ("bot" in seat)
      players.push(newBot(unwrap(parseChoice("--bot", BOT_LEVELS, seat.bot)), players));
    else players.push(...peopleOf(seat.players, players.length));
  }
  const hasPeople = players.some(({ bot }) => !bot);
  if (watch && (hasPeople || players.length === 0)) {
    throw new Error("--watch is for computers alone: give --bot, and no --players");
  }
  if (!watch && !hasPeople) players.unshift({ name: YOU });
  const refusal = formatOf(rules).refuses?.(players.length);
  if (refusal) throw new Error(`${describeProblem(refusal)}: add --players or --bot`);
  return unwrap(parseNewPlayers(rules, players));
}

export function recordFromFlags(flags: SetUpFlags): GameRecord {
  const rules = rulesFromFlags(flags);
  return { ...newRecord(rules, playersFromFlags(flags, rules)), seed: flags.seed };
}

function spelled(rule: keyof Rules, rules: Rules): string {
  return String(rule === "start" ? startTiles(rules) : rules[rule]);
}

/** What the flags ask for that the saved game does not have. */
function disagreement(saved: GameRecord, flags: SetUpFlags): string | undefined {
  const rules = rulesFromFlags(flags.preset ? flags : { ...asFlags(saved.rules), ...flags });
  const rule = RULE_NAMES.find((name) => !isSameIn(name, rules, saved.rules));
  if (rule) return `with ${rule} ${spelled(rule, saved.rules)}, not ${spelled(rule, rules)}`;
  const seating = (players: readonly Player[]): string =>
    JSON.stringify(players.map(({ name, bot }) => [name, bot]));
  if (
    flags.seats.length > 0 &&
    seating(playersFromFlags(flags, rules)) !== seating(saved.players)
  ) {
    return "with other players";
  }
  const reseeded = flags.seed !== undefined && String(saved.seed ?? flags.seed) !== flags.seed;
  return reseeded ? "with another seed" : undefined;
}

function asFlags(rules: Rules): RuleFlags {
  const flags = Object.fromEntries(RULE_NAMES.map((rule) => [rule, spelled(rule, rules)]));
  return { ...flags, start: rules.start?.join(), shutWins: rules.shutWins };
}

/** A saved game, ready to go on. The flags that began it may be given again, but no others. */
export function resumedRecord(saved: GameRecord, path: string, flags: SetUpFlags): GameRecord {
  const difference = disagreement(saved, flags);
  if (difference) {
    throw new Error(
      `${path} holds a game ${difference}: resume it with --save alone, or save to another file`,
    );
  }
  return { ...saved, seed: saved.seed ?? flags.seed };
}
