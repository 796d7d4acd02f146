import { array, type InferOutput, object, string } from "valibot";
import { nameKey } from "../../../rules/players.js";
import { type Stored, stored } from "./stored.js";

const schema = object({ name: string() });

/** A person whom this device remembers. */
export type KnownPlayer = InferOutput<typeof schema>;

/** Those who played last come first. */
export const knownPlayers: Stored<readonly KnownPlayer[]> = stored<readonly KnownPlayer[]>(
  "players",
  array(schema),
  () => [],
);

/** A test for the person of this name. A computer is never the person of the same name. */
export function isNamed(name: string): (player: { name: string; bot?: unknown }) => boolean {
  const key = nameKey(name);
  return (player) => !player.bot && nameKey(player.name) === key;
}

/** Puts these people first, spelt as they are here. */
export function rememberPlayers(names: readonly string[]): void {
  if (names.length === 0) return;
  knownPlayers.update((known) => [
    ...names.map((name) => ({ name })),
    ...known.filter((player) => !names.some((name) => isNamed(name)(player))),
  ]);
}

export function forgetPlayer(name: string): void {
  knownPlayers.update((known) => known.filter((player) => !isNamed(name)(player)));
}
