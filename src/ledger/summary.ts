import { digestOf } from "../record/digest.js";
import { checkRecord, type GameRecord, replayRecord, type StepVisitor } from "../record/record.js";
import { givenTurns } from "../record/sheet/in-record.js";
import { sumOf } from "../rules/box/tiles.js";
import { formatOf } from "../rules/formats/index.js";
import type { BotLevel } from "../rules/players.js";
import { changedRules, rulesKey } from "../rules/presets.js";
import { assertOk, type Result } from "../rules/result.js";
import { DEFAULT_RULES, type Rules } from "../rules/settings.js";
import type { Game, Turn } from "../rules/state.js";

/** How one player fared in one game. */
export interface SeatSummary {
  readonly name: string;
  readonly bot: BotLevel | null;
  readonly won: boolean;
  /** With any scores that a latecomer was given. Null if the match ended before their first turn. */
  readonly total: number | null;
  /** What the format ranks by: the total again, or chips, say. */
  readonly standing: number | null;
  /** This and the rest are of the turns that the player really played. */
  readonly turns: number;
  readonly scored: number;
  readonly best: number | null;
  readonly boxesShut: number;
}

/** All that a ledger keeps in memory of a record, so that loading replays nothing. It has no words. */
export interface Summary {
  readonly rulesKey: string;
  /** The rules that are not the default. */
  readonly ruleChanges: Partial<Rules>;
  readonly seats: readonly SeatSummary[];
  /** Whether a shut box was the whole result. */
  readonly boxShut: boolean;
  readonly hasDice: boolean;
  /** Equal for games that went the same way, whoever played them. */
  readonly print: string;
  /** The date of a daily box. */
  readonly daily?: string;
  /** Equal for all records of one online match, under whatever ids devices hold them. */
  readonly sameGame?: string;
}

export function rulesOf({ ruleChanges }: Pick<Summary, "ruleChanges">): Rules {
  return { ...DEFAULT_RULES, ...ruleChanges };
}

export function originOf({ proof, daily }: GameRecord): Pick<Summary, "daily" | "sameGame"> {
  if (proof) return { sameGame: digestOf(proof.seedCommitment) };
  return daily === undefined ? {} : { daily };
}

/** What a summary needs of a replay. */
class Course {
  readonly turns: Turn[] = [];
  readonly steps: unknown[] = [];
  end?: Game;

  readonly visit: StepVisitor = (_before, _action, after) => {
    if (after.endedTurn) this.turns.push(after.endedTurn);
    this.steps.push(after.endedTurn ?? after.roll ?? after.open);
    this.end = after;
  };
}

/** A record's summary mostly follows its check, and one replay then serves both. */
const checked = new WeakMap<GameRecord, Summary | null>();

export function checkGame(input: unknown): Result<GameRecord> {
  const course = new Course();
  const record = checkRecord(input, course.visit);
  if (record.ok) checked.set(record.value, summaryOf(record.value, course));
  return record;
}

/** Null if the checked record is not finished. */
export function summarise(record: GameRecord): Summary | null {
  const known = checked.get(record);
  if (known !== undefined) return known;
  const course = new Course();
  assertOk(replayRecord(record, course.visit));
  return summaryOf(record, course);
}

export function isFinished(record: GameRecord): boolean {
  return summarise(record) !== null;
}

type NamedRules = Pick<Summary, "rulesKey" | "ruleChanges">;

/** The thousands of games of an import share their rules. */
const rulesNamed = new WeakMap<Rules, NamedRules>();

function namedRules(rules: Rules): NamedRules {
  const named = rulesNamed.get(rules) ?? {
    rulesKey: rulesKey(rules),
    ruleChanges: Object.fromEntries(changedRules(rules).map((rule) => [rule, rules[rule]])),
  };
  rulesNamed.set(rules, named);
  return named;
}

function summaryOf(record: GameRecord, { turns, steps, end: game }: Course): Summary | null {
  const { rules, players, actions, totalsOnly } = record;
  if (!game?.outcome) return null;
  const [outcome, named] = [game.outcome, namedRules(rules)];

  const { standing, length } = formatOf(rules);
  const given = givenTurns(record);
  const seats = players.map(({ name, bot = null }, seat): SeatSummary => {
    const counted = turns.filter((turn) => turn.seat === seat);
    const scores = counted
      .filter(({ round }) => !given.some((turn) => turn.seat === seat && turn.round === round))
      .map(({ score }) => score);
    const total = counted.length > 0 ? game.totals[seat] : null;
    const summary = {
      name,
      bot,
      won: outcome.winners.includes(seat),
      total,
      standing: standing.unit === "total" ? total : standing.of(game)[seat],
      turns: scores.length,
      scored: sumOf(scores),
      best: scores.length > 0 ? scores.reduce((best, score) => Math.min(best, score)) : null,
      boxesShut: scores.filter((score) => score === 0).length,
    };
    if (!totalsOnly) return summary;
    // Rounds that were made up give no figure. Some formats leave even their number unknown.
    const { turns: stated, best = null, boxesShut = 0 } = totalsOnly[seat] ?? {};
    const isCounted = stated !== undefined || length;
    return { ...summary, best, boxesShut, ...(!isCounted && { turns: 0, scored: 0 }) };
  });
  return {
    rulesKey: named.rulesKey,
    ruleChanges: named.ruleChanges,
    seats,
    boxShut:
      (outcome.reason === "shut-box" || (turns.length === 1 && turns[0].score === 0)) &&
      seats.some(({ boxesShut }) => !totalsOnly || boxesShut > 0),
    hasDice: actions.some((action) => "roll" in action),
    print: digestOf(JSON.stringify([named.rulesKey, players.length, ...steps])).slice(0, 16),
    ...originOf(record),
  };
}
