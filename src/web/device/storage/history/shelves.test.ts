import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { summarise } from "../../../../group/summary.js";
import { readStored } from "./game.js";
import { unpackShelf } from "./shelves.js";

const storesOf = (version) =>
  JSON.parse(readFileSync(`fixtures/formats/history-database-v${version}.json`, "utf8")).stores;
const summariesIn = ({ summaries }) => summaries.flatMap(([, shelf]) => unpackShelf(shelf));

test("summaries of version 1 are dropped, and its games give those of version 2", () => {
  const released = storesOf(1);
  expect(summariesIn(released)).toEqual([]);
  expect(released.games.map(([id, game]) => summarise(readStored(id, game)))).toEqual(
    summariesIn(storesOf(2)),
  );
});
