import { newRecord } from "../src/record/record.js";
import { applyAction, legalDice, legalMoves, startGame } from "../src/rules/game.js";
import { DEFAULT_RULES } from "../src/rules/settings.js";

/** Sends requests with one key and perhaps a profile's, as a route such as "GET api/group". Several sites take turns. */
export function groupClient(sites: string[], key?: string, profile?: string) {
  let sent = 0;
  return async (route: string, body?: unknown) => {
    const [method, path] = route.split(" ");
    const response = await fetch(sites[sent++ % sites.length] + path, {
      method,
      headers: {
        "content-type": "application/json",
        ...(key && { authorization: `Bearer ${key}` }),
        ...(profile && { "profile-key": profile }),
      },
      body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text && response.headers.get("content-type")?.includes("json");
    return { status: response.status, text, body: isJson ? JSON.parse(text) : undefined };
  };
}

export type GroupClient = ReturnType<typeof groupClient>;

/** A client with a new profile, which a challenge's tries need. */
export async function newPlayer(sites: string[], key: string) {
  const made = await groupClient(sites)("POST api/profiles", {});
  if (made.status !== 201) throw new Error(made.text);
  return Object.assign(groupClient(sites, key, made.body.key), { profileKey: made.body.key });
}

export function clientsFor(sites: string[], keys) {
  const [member, organiser, watch] = ["member", "organiser", "watch"].map((role) =>
    groupClient(sites, keys[`${role}Key`]),
  );
  return { keys, member, organiser, watch };
}

export async function newGroup(sites: string[], body: object = { name: "The Office" }) {
  const created = await groupClient(sites)("POST api/groups", body);
  if (created.status !== 201) throw new Error(created.text);
  return clientsFor(sites, created.body);
}

/** A game on a real box, in which each player left one tile open. */
export function realBoxGame(tiles: Record<string, number>) {
  const players = Object.keys(tiles).map((name) => ({ name }));
  const actions = Object.values(tiles).map((tile) => ({ open: [tile] }));
  return { ...newRecord(DEFAULT_RULES, players), actions };
}

/** The step that takes a try on: with the most dice, and the first legal tiles. Null at its end. */
export function nextStep({ rules, actions }, wrongTries = 0) {
  const game = actions.reduce(
    (before, action) => applyAction(before, action).value,
    startGame(rules, 1),
  );
  if (game.outcome) return null;
  const move = game.roll
    ? { shut: legalMoves(game)[0], wrongTries }
    : { dice: Math.max(...legalDice(game)) };
  return { index: actions.length, ...move };
}

/** Plays a try to its end, and gives its record. */
export async function playTry(
  client: GroupClient,
  challenge: number,
  person: number,
  wrongTries = 0,
) {
  const path = `api/group/challenges/${challenge}/tries/${person}`;
  let { record } = (await client(`GET ${path}`)).body;
  for (let step = nextStep(record, wrongTries); step; step = nextStep(record, wrongTries)) {
    ({ record } = (await client(`POST ${path}`, step)).body);
  }
  return record;
}
