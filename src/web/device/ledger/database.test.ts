import "fake-indexeddb/auto";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { STORES, transact } from "./database.js";

test.each([
  ["frozen", true, undefined],
  ["closed", false, 1],
])("a page that is %s holds no transaction open", async (name, persisted, stored) => {
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  const database = await openDB(name, 1, {
    upgrade: (fresh) => STORES.map((store) => fresh.createObjectStore(store)),
  });
  await transact(database, async (transaction) => {
    await transaction.objectStore("head").put(1, "edition");
    page.dispatchEvent(Object.assign(new Event("pagehide"), { persisted }));
  }).catch(() => {});
  expect(await database.get("head", "edition")).toBe(stored);
});
