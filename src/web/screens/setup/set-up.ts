import {
  array,
  maxLength,
  minLength,
  nullable,
  number,
  object,
  optional,
  picklist,
  pipe,
  string,
} from "valibot";
import { newBot, seatName } from "../../../record/default-names.js";
import { type GameRecord, newRecord, parseNewPlayers } from "../../../record/record.js";
import { type RandomWords, randomBelow } from "../../../rules/box/dice.js";
import { MAX_PLAYERS } from "../../../rules/game.js";
import { BOT_LEVELS, type Player } from "../../../rules/players.js";
import { ok, type Result } from "../../../rules/result.js";
import { DEFAULT_RULES, type Rules } from "../../../rules/settings.js";
import { YOU } from "../../../text/player.js";
import { MODES, type Mode } from "../../services/local-game/saved-game.js";
import { rulesSchema } from "../../services/storage/schemas.js";
import { type Stored, stored } from "../../services/storage/stored.js";

/** The new-game form. A name may be left empty, and is then made up when the game starts. */
export interface SetUp {
  rules: Rules;
  players: readonly Player[];
  /** The index of the player who starts, or null to draw lots. */
  first: number | null;
  mode: Mode;
}

const schema = object({
  rules: rulesSchema,
  players: pipe(
    array(object({ name: string(), bot: optional(picklist(BOT_LEVELS)) })),
    minLength(1),
    maxLength(MAX_PLAYERS),
  ),
  first: nullable(number()),
  mode: picklist(MODES),
});

export const lastSetUp: Stored<SetUp> = stored<SetUp>("set-up", schema, () => ({
  rules: DEFAULT_RULES,
  players: [{ name: "" }, { name: "" }],
  first: 0,
  mode: "screen",
}));

/** The players who will sit down. A real box has no seat for a computer. */
export function seatedPlayers({ players, mode }: SetUp): Player[] {
  const seated: readonly Player[] =
    mode === "real-box" ? players.map(({ name }) => ({ name })) : players;
  const isOnlyPerson = seated.filter(({ bot }) => !bot).length === 1;
  const named: Player[] = [];
  for (const [seat, { name, bot }] of seated.entries()) {
    const unnamed = bot ? newBot(bot, named) : { name: isOnlyPerson ? YOU : seatName(seat) };
    named.push({ ...unnamed, name: name || unnamed.name });
  }
  return named;
}

/** Who starts. While the chosen player is not among the players, the first one does. */
export function starterOf({ players, first }: SetUp): number | null {
  return first !== null && first >= players.length ? 0 : first;
}

/** The game that a set-up starts: its players in their order, beginning with whoever starts. */
export function recordFor(setUp: SetUp, random: RandomWords): Result<GameRecord> {
  const players = parseNewPlayers(setUp.rules, seatedPlayers(setUp));
  if (!players.ok) return players;
  const first = starterOf(setUp) ?? randomBelow(players.value.length, random);
  return ok(
    newRecord(setUp.rules, [...players.value.slice(first), ...players.value.slice(0, first)]),
  );
}
