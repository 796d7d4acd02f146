// Reads one spreadsheet, and can add it to History. It is a worker apart because its libraries are large.
import "../polyfills.js";
import { expose } from "comlink";
import type { Named, Taken, WhoIsWho } from "../../../ledger/files.js";
import { readSpreadsheet } from "../../../ledger/import/read.js";
import type {
  SheetFault,
  SheetGame,
  SheetGames,
  SheetOptions,
} from "../../../ledger/import/sheet.js";
import { type Forecast, forecast, takeInSheet } from "../../../ledger/import/take.js";
import { rosterOf } from "../../../ledger/people.js";
import { rulesKey } from "../../../rules/presets.js";
import { ok, type Result } from "../../../rules/result.js";
import type { Rules } from "../../../rules/settings.js";
import { history } from "../ledger/stored-history.js";
import { tellGroups } from "./tasks.js";

const GAMES_AT_EACH_END = 3;

/** All that the page gets of a spreadsheet, however long that is. */
export interface Outline {
  readonly count: number;
  /** The first games and the last, or all of a few. */
  readonly ends: readonly (readonly SheetGame[])[];
  readonly rules: readonly Rules[];
}

let sheet: SheetGames;

async function read(file: Blob, options: SheetOptions): Promise<Result<Outline, SheetFault>> {
  const found = await readSpreadsheet(new Uint8Array(await file.arrayBuffer()), options);
  if (!found.ok) return found;
  sheet = found.value;
  const { games } = sheet;
  const rules = [...new Set(games.map(({ record }) => record.rules))];
  const isShort = games.length <= 2 * GAMES_AT_EACH_END;
  return ok({
    count: games.length,
    ends: isShort ? [games] : [games.slice(0, GAMES_AT_EACH_END), games.slice(-GAMES_AT_EACH_END)],
    rules: [...new Map(rules.map((each) => [rulesKey(each), each])).values()],
  });
}

async function forecastHistory(): Promise<Forecast & { roster: readonly Named[] }> {
  const ledger = await history.read();
  return { ...forecast(ledger, sheet), roster: rosterOf(ledger) };
}

function addToHistory(whoIsWho: WhoIsWho, batch: string): Promise<Taken> {
  return history.change(async (changing) => {
    const taken = takeInSheet(changing, sheet, whoIsWho, batch);
    await tellGroups(changing, taken.corrected);
    return taken;
  });
}

const tasks = { read, forecastHistory, addToHistory };
export type SheetTasks = typeof tasks;

expose(tasks);
