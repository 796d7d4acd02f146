import { newBot, seatName } from "../../../record/default-names.js";
import { type GameRecord, newRecord, parseNewPlayers } from "../../../record/record.js";
import { type RandomWords, randomBelow } from "../../../rules/box/dice.js";
import { MAX_PLAYERS } from "../../../rules/game.js";
import { type Player, parseNewName } from "../../../rules/players.js";
import { ok, type Result } from "../../../rules/result.js";
import { ownPerson } from "../../device/players/own-person.js";
import type { SetUp } from "../../device/storage/last-set-up.js";
import { learningOf, rememberLearning } from "../../device/work-it-out/learners.js";

/** The players who will sit down. A real box has no seat for a computer. */
export function seatedPlayers({ players, mode }: SetUp): Player[] {
  const seated: readonly Player[] =
    mode === "real-box" ? players.map(({ name }) => ({ name })) : players;
  const isOnlyPerson = seated.filter(({ bot }) => !bot).length === 1;
  const named: Player[] = [];
  for (const [seat, { name, bot, ...chosen }] of seated.entries()) {
    const unnamed = bot
      ? newBot(bot, named)
      : { name: isOnlyPerson ? ownPerson.value.name : seatName(seat) };
    const player = { ...unnamed, name: name || unnamed.name };
    named.push(bot ? player : { ...player, ...learningOf(player.name), ...chosen });
  }
  return named;
}

/** Who starts. While the chosen player is not among the players, the first one does. */
export function starterOf({ players, first }: SetUp): number | null {
  return first !== null && first >= players.length ? 0 : first;
}

/** Takes a player off. The last seat stays, for someone with no name. */
export function withoutSeat(setUp: SetUp, seat: number): Partial<SetUp> {
  const [players, first] = [setUp.players.toSpliced(seat, 1), starterOf(setUp)];
  return {
    players: players.length > 0 ? players : [{ name: "" }],
    first: first !== null && first > seat ? first - 1 : first,
  };
}

/** Seats a person in the place of the first one who has no name, or else last. */
export function withPerson({ players }: SetUp, name: string): Partial<SetUp> {
  const free = players.findIndex((player) => player.name === "" && !player.bot);
  if (free >= 0) return { players: players.with(free, { name }) };
  return players.length < MAX_PLAYERS ? { players: [...players, { name }] } : {};
}

/** The people who have given a name, as the game will spell it. */
export function namedPeople(setUp: SetUp): string[] {
  return setUp.players.flatMap(({ name, bot }) => {
    const tidy = parseNewName(name);
    return tidy.ok && !bot ? tidy.value : [];
  });
}

/** Moves what was chosen for each seat to whoever sits there, so that it follows them to any seat. */
export function rememberLearners(setUp: SetUp): Partial<SetUp> {
  for (const { name, bot, ...learning } of seatedPlayers(setUp)) {
    if (Object.keys(learning).length > 0) rememberLearning(name, learning);
  }
  return { players: setUp.players.map(({ name, bot }) => ({ name, bot })) };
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
