// What people do. Each step acts on the product and on the model, and takes its choices from `pick`.
import assert from "node:assert/strict";
import { vi } from "vitest";
import { newRecord } from "../../src/record/record.js";
import { nameKey } from "../../src/rules/players.js";
import { DEFAULT_RULES } from "../../src/rules/settings.js";
import {
  exportHistory,
  importOpened,
  openFile,
  undoImport,
} from "../../src/web/device/files/tasks.js";
import { type ForGroup, finishGame, personNamed } from "../../src/web/device/ledger/finish.js";
import { type Game, haveMet, now, type Person, roster, type Wish } from "./model.js";
import { type Device, type Kept, LINES, note, type Server } from "./world.js";

export interface Scene {
  server: Server;
  devices: Device[];
  device: Device;
  tab: Device["tabs"][number];
  pick<T>(choices: readonly T[]): T | undefined;
  /** A word that has not been used before. */
  fresh(): string;
}

/** Few, and the same everywhere, so that one name comes to mean several people. */
export const NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Flo", "Gus"];

const GROUP = "crown";

/** Import and export take a device's one History, so this stands in for it. */
const inUse = vi.hoisted(() => ({ history: undefined }));
vi.mock("../../src/web/device/ledger/stored-history.js", () => inUse);

const flip = ({ pick }: Scene): boolean => pick([false, true]);
const regulars = (people: Person[]) => roster(people).filter(({ isGuest }) => !isGuest);
const named = (people: Person[], name: string) => roster(people).find((one) => one.name === name);

function some<T>({ pick }: Scene, all: readonly T[], count: number): T[] {
  const left = [...all];
  return left.slice(0, count).map(() => left.splice(left.indexOf(pick(left)), 1)[0]);
}

function played(scene: Scene, people: Person[]): Game["seats"] {
  const tiles = some(scene, [1, 2, 3, 4, 5, 6, 7, 8, 9], people.length);
  return people.map((who, seat) => ({ who, tile: tiles[seat] }));
}

/** A game that does not count has lost its last turn. */
function recordOf({ seats, counts }: Game, names: string[]) {
  const actions = seats.map(({ tile }) => ({ open: [tile] })).slice(0, counts ? undefined : -1);
  return {
    ...newRecord(
      DEFAULT_RULES,
      names.map((name) => ({ name })),
    ),
    actions,
  };
}

function wish({ server }: Scene, wished: Wish): Wish {
  server.model.wishes.set(wished.id, wished);
  return wished;
}

/** A page that closes too soon finishes its game again. */
async function finish(scene: Scene, game): Promise<void> {
  for (const { history } of flip(scene) ? scene.device.tabs : [scene.tab]) {
    await history.change((changing) => finishGame(changing, game));
  }
}

async function play(scene: Scene, names: string[], members?: Person[], heat?): Promise<void> {
  const { device, fresh } = scene;
  const [id, change] = [fresh(), fresh()];
  const people = names.map((name) => {
    if (!named(device.people, name)) device.people.push({ name, isGuest: !NAMES.includes(name) });
    return named(device.people, name);
  });
  const game = { seats: played(scene, people), counts: true };
  const onSheet = new Map(people.map((who) => [who, who.name]));
  device.games.set(id, { ...game, changedAt: 0, cast: people, names: onSheet });
  let group: ForGroup | undefined;
  if (members) {
    const seats = game.seats.map(({ tile }, seat) => ({ who: members[seat], tile }));
    device.sent.set(id, {
      members: new Map(people.map((who, seat) => [who, members[seat]])),
      wish: wish(scene, {
        id: change,
        result: id,
        seats,
        counts: true,
        heat: JSON.stringify(heat),
      }),
    });
    const ids = members.flatMap(({ id }, seat) => (id ? [[nameKey(names[seat]), id]] : []));
    group = { id: GROUP, heat, people: Object.fromEntries(ids) };
  }
  await finish(scene, { id, change, record: recordOf(game, names), group });
}

const member = ({ server }: Scene, id: number): Person => server.model.people[id - 1];

async function organise({ server }: Scene, route: string, body?: object): Promise<boolean> {
  const { ok } = await server.ask(route.replace(" ", " api/group/"), body);
  if (ok) note(route.replace(/\/\d+/, ""));
  return ok;
}

/** The author of a refused change looks at the result, and then insists or gives the change up. */
export async function answerRefusal(scene: Scene, isInsisting = flip(scene)): Promise<void> {
  const { server, device, tab, pick } = scene;
  if (device.line === "down") return;
  await tab.outbox.send();
  const entry = pick((await tab.outbox.waiting()).filter(({ refusal }) => refusal));
  if (!entry) return;
  const { wishes, latest } = server.model;
  const refused = wishes.get(entry.change.change);
  if (isInsisting && entry.refusal.code === "stale") {
    // What it was joined to is settled along with it.
    for (let old = refused.on; !old.fate; old = old.on) old.fate = "given up";
    refused.on = latest.get(refused.result);
    note("insisted");
    return tab.outbox.insist(entry, refused.on.id);
  }
  refused.fate = "given up";
  if (!latest.has(refused.result)) device.sent.delete(refused.result);
  note("given up");
  await tab.outbox.drop(entry);
}

/** Notes that a game of History, as it now is, should reach the group that has it. */
function passOn(scene: Scene, id: string, change: string, { seats, counts }: Game): void {
  const sent = scene.device.sent.get(id);
  if (!sent) return;
  const memberFor = (who: Person) => [...sent.members].find(([own]) => now(own) === now(who))[1];
  const theirs = seats.map(({ who, tile }) => ({ who: memberFor(who), tile }));
  sent.wish = wish(scene, {
    ...sent.wish,
    id: change,
    seats: theirs,
    counts,
    on: sent.wish,
    fate: undefined,
  });
}

/** An import names its changes itself, so their ids are read from the outbox. */
async function passOnImported(scene: Scene, games: [string, Game][]): Promise<void> {
  const waiting = await scene.tab.outbox.waiting();
  for (const [id, game] of games.filter(
    ([id, { counts }]) => counts && scene.device.sent.has(id),
  )) {
    const { change } = waiting.findLast(({ change }) => change.result === id)?.change ?? {};
    assert.ok(
      change && !scene.server.model.wishes.has(change),
      "an import never reached the group",
    );
    note("import passed on");
    passOn(scene, id, change, game);
  }
}

/** Those in games that both devices have are recognised. The others are anyone, or someone new. */
function whoIsWho(scene: Scene, source: Device): Map<Person, Person> {
  const answers = new Map<Person, Person>();
  function answer(theirs: Person, own?: Person): void {
    if (own && !answers.has(theirs) && ![...answers.values()].includes(own))
      answers.set(theirs, own);
  }
  for (const [id, held] of scene.device.games) {
    for (const [at, who] of source.games.get(id)?.cast.entries() ?? [])
      answer(now(who), now(held.cast[at]));
  }
  for (const theirs of roster(source.people)) {
    answer(theirs, scene.pick([undefined, ...regulars(scene.device.people)]));
    answer(theirs, { name: scene.fresh(), isGuest: true });
  }
  return answers;
}

async function importFrom(scene: Scene, source: Device): Promise<void> {
  const { device, tab, pick } = scene;
  const answers = whoIsWho(scene, source);
  const own = (who: Person): Person => answers.get(now(who));
  const counting = [...source.games].filter(([, { counts }]) => counts);
  const taken = counting
    .filter(([id, { changedAt }]) => changedAt > (device.games.get(id)?.changedAt ?? -1))
    .map(([id, game]): [string, Kept] => {
      const seats = game.seats.map(({ who, tile }) => ({ who: own(who), tile }));
      return [id, { ...game, seats, cast: game.cast.map(own), names: new Map() }];
    });
  const replaced = taken.flatMap(([id]) =>
    device.games.has(id) ? [[id, device.games.get(id)]] : [],
  );
  // The model does not say who a stranger in a corrected game would be in the group.
  const bringsStranger = ([id, { cast }]) =>
    cast.some((who) => !haveMet([device.games.get(id)], who));
  if (taken.filter(([id]) => device.sent.has(id)).some(bringsStranger)) return;

  inUse.history = source.tabs[0].history;
  const file = await exportHistory({ daily: {}, bestScores: {}, puzzles: {} });
  inUse.history = tab.history;
  assert.ok((await openFile(new Blob([file]), true)).ok);
  const ledger = await tab.history.read();
  const given = JSON.parse(file).people.map(({ id, name }) => {
    const answer = answers.get(named(source.people, name)).name;
    return [id, personNamed(ledger, answer) ?? answer];
  });
  const imported = await importOpened(new Map(given));
  await passOnImported(scene, taken);
  if (pick([false, false, true])) {
    note("import undone");
    await undoImport(imported);
    return passOnImported(scene, replaced);
  }
  for (const [id, game] of taken) {
    note(device.games.has(id) ? "later version imported" : "game imported");
    device.games.set(id, game);
    device.people = [...new Set([...device.people, ...game.cast])];
  }
  for (const [id] of counting) device.games.get(id).counts = true;
}

/** Each step, with how often it is taken. */
export const STEPS: Record<string, [weight: number, (scene: Scene) => Promise<unknown>]> = {
  "play at home": [2, (scene) => play(scene, some(scene, NAMES, scene.pick([2, 3])))],

  "play for the group": [
    5,
    async (scene) => {
      const onRoster = scene.device.shown.people.filter((one) => !one.removed && !one.mergedInto);
      const chosen = some(scene, onRoster, 2);
      const guests = flip(scene) ? [{ name: scene.fresh(), isGuest: true }] : [];
      const names = [...chosen, ...guests].map(({ name }) => name);
      const members = [...chosen.map(({ id }) => member(scene, id)), ...guests];
      if (names.length > 1) await play(scene, names, members);
    },
  ],

  "play a heat": [
    4,
    async (scene) => {
      const { evening, people } = scene.device.shown;
      const next = evening?.rounds[0][0].next;
      if (!next) return;
      // The server's draw is not seeded.
      const ids = next.people.toSorted();
      const names = ids.map((id) => people[id - 1].name);
      await play(
        scene,
        names,
        ids.map((id) => member(scene, id)),
        next.heat,
      );
    },
  ],

  "correct or reopen a game in History": [
    8,
    async (scene) => {
      const { device, pick, fresh } = scene;
      const [id, before] = pick([...device.games].slice(-3)) ?? [];
      if (!before) return;
      const [change, counts] = [fresh(), !before.counts || pick([true, true, true, false])];
      const people = before.seats.map(({ who }) => who);
      if (flip(scene)) people.reverse();
      const game = counts
        ? { ...before, counts, seats: played(scene, people), changedAt: Date.now() }
        : { ...before, counts };
      device.games.set(id, game);
      passOn(scene, id, change, game);
      // A sheet that is still open has a guest's old name, which means them while nobody else bears it.
      const onSheet = (who: Person) => {
        const old = who.isGuest && flip(scene) && before.names.get(who);
        return !named(device.people, old) && old;
      };
      const names = game.seats.map(({ who }) => onSheet(who) || now(who).name);
      await finish(scene, { id, change, record: recordOf(game, names) });
    },
  ],

  "change a result on the group's page": [
    5,
    async (scene) => {
      const { server, device, tab, pick, fresh } = scene;
      const shown = pick(device.shown.results.slice(0, 3));
      if (!shown) return;
      const versions = server.model.results.get(shown.id).slice(0, shown.changes.length);
      const [on, { id: seen, game }] = [versions.at(-1), shown.changes.at(-1)];
      const [type, to] = [pick(["corrected", "withdrawn", "restored"]), pick([...versions.keys()])];
      const people = game.seats.map(({ person }) => person);
      const corrected = {
        seats: played(
          scene,
          people.map((id) => member(scene, id)),
        ),
        counts: true,
      };
      const { seats, counts } = {
        corrected,
        withdrawn: { ...on, counts: false },
        restored: versions[to],
      }[type];
      const { id } = wish(scene, {
        id: fresh(),
        result: shown.id,
        heat: on.heat,
        seats,
        counts,
        on,
      });
      const record = recordOf(
        corrected,
        game.seats.map(({ name }) => name),
      );
      const fields = { corrected: { record, people }, restored: { to } }[type];
      await tab.outbox.add(GROUP, { type, change: id, result: shown.id, seen, ...fields });
    },
  ],

  "rename someone in History": [
    4,
    async ({ device, tab, pick, fresh }) => {
      const person = pick(roster(device.people));
      const name = person?.isGuest ? fresh() : pick(NAMES);
      if (!person || named(device.people, name)) return;
      const made = await tab.history.change(({ ledger, make }) =>
        make({ type: "renamed", person: personNamed(ledger, person.name), name }),
      );
      if (made.ok) person.name = name;
    },
  ],

  "merge two in History": [
    1,
    async (scene) => {
      const { device, tab } = scene;
      const [one, other] = some(scene, regulars(device.people), 2);
      if (!other || haveMet(device.games.values(), one, other)) return;
      const made = await tab.history.change(({ ledger, make }) => {
        const [person, into] = [one, other].map(({ name }) => personNamed(ledger, name));
        return make({ type: "merged", person, into });
      });
      assert.ok(made.ok);
      one.into = other;
    },
  ],

  "import a History, and perhaps undo that": [
    5,
    (scene) => importFrom(scene, scene.pick(scene.devices)),
  ],

  "add or rename someone in the group": [
    3,
    async (scene) => {
      const { server, pick } = scene;
      const [person, name] = [pick(roster(server.model.people)), pick(NAMES)];
      if (person && flip(scene)) {
        if (await organise(scene, `PATCH people/${person.id}`, { name })) person.name = name;
      } else if (!server.model.people.some((one) => !now(one).removed && one.name === name)) {
        assert.ok(await organise(scene, "POST people", { names: [name] }));
        server.model.join({ name });
      }
    },
  ],

  "merge, remove or bring back someone in the group": [
    3,
    async (scene) => {
      const { people, latest } = scene.server.model;
      const [one, other] = some(scene, roster(people), 2);
      const gone = scene.pick(people.filter(({ into, removed }) => into || removed));
      const kind = scene.pick(["merge", "remove", "bring back"]);
      if (kind === "bring back" && gone) {
        if (await organise(scene, `POST people/${gone.id}/restore`)) {
          for (let host = gone.into; host; host = host.into) host.wasSplit = true;
          gone.into = undefined;
          gone.removed &&= false;
        }
      } else if (kind === "remove" && other) {
        assert.ok(await organise(scene, `DELETE people/${one.id}`));
        one.removed = true;
      } else if (
        other &&
        (await organise(scene, `POST people/${one.id}/merge`, { into: other.id }))
      ) {
        const counting = [...latest.values()].filter(({ counts }) => counts);
        assert.ok(!haveMet(counting, one, other), "two who played each other were merged");
        one.into = other;
      }
    },
  ],

  "draw or end the heats": [
    2,
    async (scene) => {
      const people = some(scene, roster(scene.server.model.people), 3).map(({ id }) => id);
      await organise(scene, flip(scene) ? "DELETE evening" : "POST evening", { people });
    },
  ],

  "seat a latecomer": [
    1,
    async (scene) => {
      const person = scene.pick(roster(scene.server.model.people))?.id;
      await organise(scene, "POST evening/people", { person, table: 1 });
    },
  ],

  send: [
    10,
    (scene) =>
      Promise.all(
        (flip(scene) ? scene.device.tabs : [scene.tab]).map(({ outbox }) => outbox.send()),
      ),
  ],
  "look at the group": [6, ({ device }) => device.look()],
  "answer a refusal": [3, (scene) => answerRefusal(scene)],
  "change the connection": [
    4,
    async ({ device, pick }) => Object.assign(device, { line: pick(["up", ...LINES]) }),
  ],
  "repeat an old request": [
    1,
    async ({ server, pick }) => {
      const request = pick(server.acceptedRequests);
      if (request) assert.ok((await server.receive(request)).ok);
    },
  ],
  "reload the device": [2, ({ device }) => device.reload()],
  "restart the server": [1, ({ server }) => server.stop().then(() => server.start())],
};
