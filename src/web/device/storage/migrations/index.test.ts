// What each sample holds once it is migrated is checked in `e2e/package/promises.test.ts`.
import { readFileSync } from "node:fs";
import { unknown } from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { migrateStorage } from "./index.js";

vi.mock("../../notices.js");
afterEach(() => vi.unstubAllGlobals());

const sample = (name) => JSON.parse(readFileSync(`fixtures/formats/${name}.json`, "utf8"));
const SWITCH = sample("device-switch-v1");
const TABLES = sample("dice-faults-v1");

/** Puts these entries in a `localStorage` that has room for so many writes. */
function device(entries, room = Infinity) {
  const held = { ...entries };
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key) => held[key] ?? null,
    removeItem: (key) => delete held[key],
    setItem(key, text) {
      if (room-- <= 0) throw new Error("full");
      held[key] = text;
    },
  });
  return held;
}

function migrated(entries, room?) {
  const held = device(entries, room);
  migrateStorage();
  return held;
}

test("a migration runs once, and writes nothing on a new device", () => {
  expect(migrated({})).toEqual({});
  expect(JSON.parse(migrated({ ...SWITCH, ...TABLES })["shut-the-box.tables"]).version).toBe(4);
  expect(migrateStorage().size).toBe(0);
});

test.each([0, 1, 2, 3, 4])("one that is cut short after %i writes is finished later", (room) => {
  const cut = migrated(SWITCH, room);
  expect(cut["shut-the-box.preferences"]).toBe(SWITCH["shut-the-box.preferences"]);
  expect(migrated(cut)).toEqual(migrated(SWITCH));
});

test.each(["{", '{"version":1,"data":[7]}', '{"version":9,"data":[]}'])(
  "%s stays as it is, and holds up no other key",
  (text) => {
    const untouched = { "shut-the-box.tables": text, "shut-the-box.game": text };
    const held = migrated({ ...SWITCH, ...untouched });
    expect(held).toMatchObject(untouched);
    expect(held["shut-the-box.learners"]).toContain('{"name":"Cy","workItOut":true}');
  },
);

test("a full device keeps its old text, and the page still has the seats", async () => {
  const held = device(TABLES, 0);
  const { stored } = await import("../stored.js");
  expect(stored("tables", unknown(), () => []).value[0].diceNotes).toHaveLength(2);
  expect(held).toEqual(TABLES);
});

test("what a tab that is still open writes later is migrated too", async () => {
  const held = device({});
  const { stored } = await import("../stored.js");
  const tables = stored("tables", unknown(), () => []);
  Object.assign(held, TABLES);
  tables.update((latest) => latest);
  expect(tables.value[0].diceNotes).toHaveLength(2);
});
