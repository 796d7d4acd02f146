import { array, boolean, looseObject, optional, parse, string } from "valibot";
import { nameKey } from "../../../../rules/players.js";
import type { Migration } from "./migration.js";

const preferences = looseObject({ workItOut: optional(boolean()) });
const players = array(looseObject({ name: string() }));
const withPlayers = looseObject({ players });
const game = looseObject({ record: withPlayers });

/** Version 1 has a switch that makes everyone do the sums who has not chosen. Now each has their own. */
export const ownLearning: Migration = {
  name: "preferences",
  from: 1,
  migrate(data, amend) {
    const { workItOut, ...others } = parse(preferences, data);
    if (!workItOut) return others;

    const names = ["You"];
    const switchOn = (list: unknown): unknown[] =>
      parse(players, list).map((player) => {
        if (player.bot) return player;
        names.push(player.name);
        return { ...player, workItOut: player.workItOut ?? true };
      });
    amend("game", 1, (stored) => {
      const { record, ...save } = parse(game, stored);
      return { ...save, record: { ...record, players: switchOn(record.players) } };
    });
    amend("set-up", 1, (stored) => {
      const setUp = parse(withPlayers, stored);
      return { ...setUp, players: switchOn(setUp.players) };
    });
    amend("players", 1, (known) => {
      names.push(...parse(players, known).map(({ name }) => name));
      return known;
    });
    amend("learners", 1, (stored = []) => {
      const everyone = [...names.map((name) => ({ name })), ...parse(players, stored)];
      const byKey = new Map(everyone.map((person) => [nameKey(person.name), person]));
      byKey.delete("");
      return switchOn([...byKey.values()]);
    });
    return others;
  },
};
