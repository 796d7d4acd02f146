// The one reader of spreadsheets, for the page and the server. Its libraries are large, so load it late.
import { digestOf } from "../../record/digest.js";
import { type GameRecord, newRecord } from "../../record/record.js";
import { possibleScores } from "../../rules/box/layouts.js";
import { formatOf } from "../../rules/formats/index.js";
import { checkPlayerCount } from "../../rules/game.js";
import { parseRules } from "../../rules/parse-rules.js";
import { BOT_LEVELS, type Player, parseNewName } from "../../rules/players.js";
import { PRESET_NAMES, PRESETS } from "../../rules/presets.js";
import { ok, type Result } from "../../rules/result.js";
import { DEFAULT_RULES, type Rules } from "../../rules/settings.js";
import type { Named } from "../files.js";
import { sheetsOf } from "./cells.js";
import { layoutsOf, numberIn } from "./layout.js";
import { remembering, type Score, type Scored, scoredIn } from "./scores.js";
import {
  type Place,
  type SheetFault,
  type SheetGame,
  type SheetGames,
  type SheetOptions,
  Unread,
} from "./sheet.js";
import { type Figures, turnsFor } from "./turns.js";

/** As Excel saves it in each language. */
const TRUE = /^(true|wahr|vrai|verdadero|verdadeiro|waar|1)$/i;

/** For whoever reads the record in a file. */
const MADE_UP = "Only the totals came from a spreadsheet. The rounds are made up to fit them.";

const unsigned = (figure = -1): number | undefined => (figure < 0 ? undefined : figure);

function legal<T>(result: Result<T>, place: Place): T {
  if (!result.ok) throw new Unread({ code: "illegal", problem: result.error }, place);
  return result.value;
}

/** The first release wrote `Automatic die` and `House rules (tiles 10, shut wins no)`. */
function asCodes(cell: string): string {
  const changes = /^House rules \((.*)\)$/.exec(cell)?.[1].split(", ");
  const codes = changes?.map((change) =>
    change.replace(/ (?=\S+$)/, "=").replace(/ (\w)/g, (_, first) => first.toUpperCase()),
  );
  return codes ? `classic ${codes.join(" ")}` : cell.replace("Automatic die", "automatic");
}

/** A preset's code, and then any changes to it: `classic tiles=10 start=4,5,6`. */
function rulesIn(cell: string): Rules | null {
  const [name, ...changes] = asCodes(cell.slice(0, 500)).split(/ (?=\w+=)/);
  const preset = PRESET_NAMES.find((code) => code === name.toLowerCase().replaceAll(" ", "-"));
  const fields = changes.map((change) => {
    const [rule, text] = change.split("=");
    if (rule === "operations") return [rule, text.split(",")];
    if (/^(true|false|yes|no)$/.test(text)) return [rule, text === "true" || text === "yes"];
    if (!/^[\d,]+$/.test(text)) return [rule, text];
    const numbers = text.split(",").map(Number);
    return [rule, rule === "start" || numbers.length > 1 ? numbers : numbers[0]];
  });
  const rules = preset && parseRules(Object.fromEntries(fields), PRESETS[preset]);
  return rules?.ok ? rules.value : null;
}

function figuresOf({ layout: { own }, scores }: Scored): Figures[] {
  const lowest = Math.min(...scores.map(({ total }) => total ?? Infinity));
  return scores.map(({ total, row: { cells } }) => {
    if (!own) return { total, won: total === lowest };
    const cell = (code: string): string | undefined => cells[own.get(code) ?? -1];
    const figure = (...codes: string[]): number | undefined =>
      codes.map((code) => numberIn(cell(code))).find(Number.isSafeInteger) ?? undefined;
    return {
      total,
      won: cell("won") ? TRUE.test(cell("won") ?? "") : undefined,
      standing: figure("standing", "chips", "rounds_won_or_points"),
      turns: unsigned(figure("turns")) || undefined,
      best: unsigned(figure("best_turn")),
      boxesShut: unsigned(figure("boxes_shut")),
    };
  });
}

function recordOf(game: Scored, rules: Rules, players: Player[]): GameRecord {
  const [{ row }] = game.scores;
  legal(checkPlayerCount(rules, players.length), row);
  for (const { total, row } of formatOf(rules).isOneRound ? game.scores : []) {
    if (total !== null && !possibleScores(rules).has(total))
      throw new Unread({ code: "bad-score", found: String(total) }, row);
  }
  const figures = figuresOf(game);
  const actions = turnsFor(rules, figures);
  if (!actions) throw new Unread({ code: "bad-totals" }, row);
  const record = Object.assign(newRecord(rules, players), { actions });
  const { isOneRound, length } = formatOf(rules);
  if (isOneRound || length?.(rules) === 1) return record;
  const totalsOnly = figures.map(({ turns, best, boxesShut }) => ({ turns, best, boxesShut }));
  return Object.assign(record, { totalsOnly, note: MADE_UP });
}

function gamesOf(scored: Scored[], usualRules: Rules): SheetGames {
  // A league that plays on after a shut box does so in all of its games.
  const playsOn = scored.some(
    ({ layout, scores }) => !layout.own && scores.slice(0, -1).some(({ total }) => total === 0),
  );
  const written = remembering((cell) => (cell ? rulesIn(cell) : usualRules));
  const playingOn = remembering(
    (cell) => written(cell) && { ...(written(cell) as Rules), shutWins: false },
  );
  const [people, nameOf] = [new Map<string, Named>(), remembering(parseNewName)];
  const [repeats, games] = [new Map<string, number>(), new Map<string, SheetGame>()];

  for (const game of scored) {
    const { layout, when, scores } = game;
    const [{ row }] = scores;
    const found = row.cells[layout.rules] ?? "";
    const rules = (playsOn && !layout.own ? playingOn : written)(found);
    if (!rules) throw new Unread({ code: "bad-rules", found }, row);
    const players: Player[] = [];
    const seating = scores.map(({ row, key, name: typed }: Score, seat) => {
      const name = people.get(key)?.name ?? legal(nameOf(typed), row);
      const bot = BOT_LEVELS.find(
        (level) => level === row.cells[layout.own?.get("computer") ?? -1],
      );
      players.push(bot ? { name, bot } : { name });
      if (bot) return null;
      if (scores.findIndex((other) => other.key === key) < seat)
        throw new Unread({ code: "illegal", problem: { code: "same-name", name } }, row);
      if (!people.has(key)) people.set(key, { id: people.size + 1, name });
      return people.get(key)?.id ?? null;
    });
    const results = scores.map(({ key, total }) => `${key}\t${total}\n`).sort();
    const course = `${when.day} ${when.minute}\n${results.join("")}`;
    // Like games on one sheet all count. On another sheet they are a copy.
    const repeat = (repeats.get(row.sheet + course) ?? 0) + 1;
    repeats.set(row.sheet + course, repeat);
    const id = `sheet-${digestOf(course + repeat).slice(0, 20)}`;
    games.set(id, {
      id,
      row: row.row,
      sheet: row.sheet,
      finishedAt: when.time,
      span: when.span,
      record: recordOf(game, rules, players),
      people: seating,
      totals: scores.map(({ total }) => total),
    });
  }
  return {
    people: [...people.values()],
    games: [...games.values()].sort((a, b) => a.finishedAt - b.finishedAt),
  };
}

/** The games in a CSV or .xlsx file, or in cells that were pasted. */
export async function readSpreadsheet(
  file: Uint8Array | string,
  { rules = DEFAULT_RULES, dates, zone = "UTC" }: SheetOptions = {},
): Promise<Result<SheetGames, SheetFault>> {
  try {
    const sheets = await sheetsOf(file);
    const layouts = sheets.flatMap(layoutsOf);
    if (layouts.length === 0 && sheets.some(({ length }) => length > 1))
      throw new Unread({ code: "no-headings" });
    const scored = scoredIn(layouts, { dates, zone });
    if (scored.length === 0) throw new Unread({ code: "no-games" });
    return ok(gamesOf(scored, rules));
  } catch (error) {
    if (error instanceof Unread) return { ok: false, error: error.fault };
    throw error;
  }
}
