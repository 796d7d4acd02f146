import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import type { GroupView } from "../../../group/api.js";
import { connection } from "../ledger/database.js";
import { Copies } from "./copies.js";

const copies = new Copies(connection());

function viewOf(id: string, revision: number, ...names: string[]): GroupView {
  const people = names.map((name, index) => ({ id: index + 1, name, changes: 0 }));
  return { id, revision, people } as GroupView;
}

async function seen(group: string): Promise<GroupView> {
  const view = viewOf(group, 1, "Ada");
  await copies.keepView(view);
  await copies.keepAnswer(view, "results", ["Ada"]);
  return view;
}

test("an answer outlasts a newcomer, but not an erasure, even if it arrives late", async () => {
  const first = await seen("pub");
  await copies.keepView(viewOf("pub", 2, "Ada", "Ben"));
  expect(await copies.answer("pub", "results")).toEqual(["Ada"]);

  const erased = viewOf("pub", 3, "Former player 1", "Ben");
  await copies.keepView(erased);
  await copies.keepView(first);
  await copies.keepAnswer(first, "results", ["Ada"]);
  expect(await copies.answer("pub", "results")).toBeUndefined();
  expect(await copies.view("pub")).toEqual(erased);
});

test("dropping a group leaves nothing of it, and all of the others", async () => {
  const [office, other] = [await seen("office"), await seen("office 2")];
  await copies.drop("office");
  await copies.keepAnswer(office, "results", ["Ada"]);
  expect(await copies.view("office")).toBeUndefined();
  expect(await copies.answer("office", "results")).toBeUndefined();
  expect(await copies.view("office 2")).toEqual(other);
});
