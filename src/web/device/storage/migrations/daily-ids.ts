import { array, looseObject, parse, record, string, unknown } from "valibot";
import { dailyRecord, isDailyTry } from "../../../../daily/daily.js";
import { YOU } from "../../../../record/default-names.js";
import { randomId } from "../../random.js";
import type { Migration } from "./migration.js";
import { renamerOf } from "./old-games.js";
import { storedRenames } from "./saved-game.js";

const save = looseObject({ tries: record(string(), array(unknown())), unkept: array(string()) });
const games = array(looseObject({ id: string() }));

/** Version 1 has only the actions of each try, and a list of the days that have yet to reach History. */
export const dailyIds: Migration = {
  name: "daily",
  from: 1,
  migrate(data, amend) {
    const { tries, unkept, ...others } = parse(save, data);
    const name = renamerOf(storedRenames() ?? [])(YOU, 0);
    for (const day of unkept) {
      // This is its id in History, if it got there just before its tab closed.
      const [id, actions] = [`daily-${day}`, tries[day]];
      if (!isDailyTry(day, actions)) throw new Error("the try is damaged");
      const game = { id, change: id, record: dailyRecord(day, name, actions) };
      amend("unsaved", 1, (all = []) => [
        game,
        ...parse(games, all).filter((one) => one.id !== id),
      ]);
    }
    const withIds = Object.entries(tries).map(([day, actions]) => [
      day,
      { id: `daily-${randomId()}`, actions, credits: [] },
    ]);
    return { ...others, tries: Object.fromEntries(withIds) };
  },
};
