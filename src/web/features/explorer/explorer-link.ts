// All that the explorer shows is in its address: a link to rules, with these fields added.

import type { Contender, Experiment } from "../../../coach/explore/experiment.js";
import type { Position } from "../../../coach/explore/position.js";
import { parseNumberList, parseTileList } from "../../../record/typed-lists.js";
import type { Roll } from "../../../rules/box/dice.js";
import { checkBoard, layoutOf } from "../../../rules/box/layouts.js";
import { allowedDice, checkRollOn, checkShut, legalSets } from "../../../rules/box/moves.js";
import type { TileSet } from "../../../rules/box/tiles.js";
import {
  isWithin,
  setOf,
  type Tiles,
  tileBit,
  tilesOf,
  toggled,
  union,
  without,
} from "../../../rules/box/tiles.js";
import { MAX_PLAYERS } from "../../../rules/game.js";
import { PRESET_NAMES, PRESETS, presetOf } from "../../../rules/presets.js";
import { assertOk, ProblemError } from "../../../rules/result.js";
import { DEFAULT_RULES, isSameIn, type Rules } from "../../../rules/settings.js";
import { isWholeIn, parseChoice, quote } from "../../../rules/unchecked.js";
import { TURN_GOALS } from "../../../solver/goal.js";
import { rulesFromQuery, rulesToQuery } from "../../device/share/rules-link.js";

export const VIEWS = ["moves", "compare", "experiment", "card"] as const;
export const CONTENDERS: readonly Contender[] = ["random", "casual", "greedy", "score", "shut"];
export const TURN_COUNTS = [10, 100, 1000, 1_000_000];

export interface Exploration extends Position, Experiment {
  readonly view: (typeof VIEWS)[number];
  /** The rules that are compared with `rules`, and the size of the table. */
  readonly others: readonly Rules[];
  readonly players: number;
  /** How many turns of the experiment are played. */
  readonly turns: number;
}

export interface ViewProps {
  state: Exploration;
  onChange: (changes: Partial<Exploration>) => void;
}

export const MOST_OTHERS = 5;
export const PLAYER_RANGE = [2, MAX_PLAYERS] as const;

const FIELDS = [
  "strategies",
  "turns",
  "seed",
  "view",
  "goal",
  "open",
  "roll",
  "versus",
  "with",
  "players",
];
const USUAL_OTHERS = [PRESETS["full-house"], PRESETS.digits, PRESETS.jackpot];

/** What the explorer opens on: a roll whose answers are easy to tell apart. */
const OPENING: Exploration = {
  view: "moves",
  rules: DEFAULT_RULES,
  goal: "score",
  open: [1, 2, 3, 5, 6, 8],
  roll: [3, 5],
  versus: null,
  others: USUAL_OTHERS,
  players: 2,
  strategies: ["greedy"],
  turns: 0,
  seed: 0,
};

/** The address of an exploration, after `#/`. What is as usual is left out. */
export function pathTo(state: Exploration): string {
  const query = rulesToQuery(state.rules);
  if (state.view !== OPENING.view) query.set("view", state.view);
  if (state.goal !== OPENING.goal) query.set("goal", state.goal);
  if (setOf(state.open) !== layoutOf(state.rules).start) query.set("open", state.open.join(" "));
  if (state.roll) query.set("roll", state.roll.join(" "));
  if (state.versus) query.set("versus", state.versus.join(" "));
  if (state.players !== OPENING.players) query.set("players", String(state.players));
  for (const other of state.others === USUAL_OTHERS ? [] : state.others) {
    query.append("with", presetOf(other) ?? String(rulesToQuery(other)));
  }
  const strategies = state.strategies.join(" ");
  if (strategies !== OPENING.strategies.join(" ")) query.set("strategies", strategies);
  if (state.turns > 0) query.set("turns", String(state.turns));
  if (state.seed > 0) query.set("seed", String(state.seed));
  return `explorer/${query}`;
}

function readCount(field: string, count: unknown, [min, max]: readonly [number, number]): number {
  if (isWholeIn(count, min, max)) return count;
  throw new ProblemError({ code: "bad-number", field, found: quote(count), min, max });
}

function readStrategies(text: string | null): readonly Contender[] {
  if (text === null) return OPENING.strategies;
  const names = text.match(/[^\s,]+/g) ?? [];
  const strategies = new Set(
    names.map((name) =>
      name === "perfect" ? "score" : assertOk(parseChoice("strategies", CONTENDERS, name)),
    ),
  );
  readCount("the number of strategies", strategies.size, [1, 2]);
  return [...strategies];
}

function readOthers(texts: string[]): readonly Rules[] {
  if (texts.length === 0) return USUAL_OTHERS;
  readCount('the number of "with" fields', texts.length, [1, MOST_OTHERS]);
  return texts.map((text) =>
    text.includes("=")
      ? assertOk(rulesFromQuery(new URLSearchParams(text)))
      : PRESETS[assertOk(parseChoice("with", PRESET_NAMES, text))],
  );
}

function readOpen(rules: Rules, text: string | null): TileSet {
  if (text === null) return layoutOf(rules).start;
  return assertOk(checkBoard(rules, tilesOf(assertOk(parseTileList(text, rules)))));
}

function readVersus(rules: Rules, open: TileSet, roll: Roll | null, text: string): Tiles {
  if (!roll) throw new ProblemError({ code: "must-roll" });
  return tilesOf(assertOk(checkShut(rules, open, roll, assertOk(parseNumberList(text)))));
}

/** Reads the address after `#/explorer/`. Throws a `ProblemError` that names what is wrong with it. */
export function readExploration(rest: string): Exploration {
  if (rest === "") return OPENING;
  const query = new URLSearchParams(rest);
  const rules = assertOk(rulesFromQuery(query, FIELDS));
  const open = readOpen(rules, query.get("open"));
  const faces = assertOk(parseNumberList(query.get("roll") ?? ""));
  const roll = faces.length > 0 ? assertOk(checkRollOn(rules, open, faces)) : null;
  const versus = query.get("versus");
  const count = (field: "players" | "seed", range: readonly [number, number]): number => {
    const text = query.get(field) ?? String(OPENING[field]);
    return readCount(field, /^\d+$/.test(text) ? Number(text) : text, range);
  };
  const turns = parseChoice("turns", [0, ...TURN_COUNTS].map(String), query.get("turns") ?? "0");
  return {
    view: assertOk(parseChoice("view", VIEWS, query.get("view") ?? OPENING.view)),
    rules,
    goal: assertOk(parseChoice("goal", TURN_GOALS, query.get("goal") ?? OPENING.goal)),
    open: tilesOf(open),
    roll,
    versus: versus ? readVersus(rules, open, roll, versus) : null,
    others: readOthers(query.getAll("with")),
    players: count("players", PLAYER_RANGE),
    strategies: readStrategies(query.get("strategies")),
    turns: Number(assertOk(turns)),
    seed: count("seed", [0, 2 ** 32 - 1]),
  };
}

/** The open tiles after a tap on one. No back tile is down behind an open one, so both may flip. */
export function flipped({ rules, open }: Position, tile: number): Tiles {
  const { behind } = layoutOf(rules);
  const board = toggled(setOf(open), tile);
  if (!open.includes(tile)) return tilesOf(union(board, behind(board)));
  return tilesOf(board).filter((other) => isWithin(behind(tileBit(other)), board));
}

/** The board under other rules. Tiles added to a row are open, and another kind of box starts afresh. */
function carriedOver(open: Tiles, from: Rules, to: Rules): TileSet {
  const { all, start } = layoutOf(to);
  const isSame = (rule: keyof Rules): boolean => isSameIn(rule, from, to);
  const isSameKind = isSame("rows") && isSame("start") && (isSame("tiles") || to.rows !== 2);
  return isSameKind ? without(all, without(layoutOf(from).all, setOf(open))) : start;
}

/** Makes changes, and drops whatever they make impossible. */
export function withChanges(state: Exploration, changes: Partial<Exploration>): Exploration {
  const next = { ...state, ...changes };
  const { rules } = next;
  const open = carriedOver(next.open, state.rules, rules);
  const isAllowed = allowedDice(rules, open).some((dice) => dice === next.roll?.length);
  const roll = isAllowed ? next.roll : null;
  const isLegal = roll && legalSets(rules, open, roll).includes(setOf(next.versus ?? []));
  return { ...next, open: tilesOf(open), roll, versus: isLegal ? next.versus : null };
}
