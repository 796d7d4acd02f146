// Whether loading a table takes time in proportion to the length of its match.

import { join } from "node:path";
import { DEFAULT_RULES } from "../src/rules/settings.js";
import { openStore } from "../src/server/store/open.js";
import { TableLog } from "../src/server/tables/table-log.js";
import { scratchFolder } from "../test-support/command.js";
import { printRow, printTitles } from "./markdown.js";

const SIZES = [4000, 40_000, 100_000];

/** The log of a match that is long because every box is shut, and none of them wins it. */
function longLog(length: number) {
  const rules = { ...DEFAULT_RULES, format: "target", shutWins: false };
  const turn = [[6, 3], [6, 2], [6, 1], [3, 3], [4, 1], [2, 2], [2, 1], [1, 1], [1]].flatMap(
    (roll) => [{ roll }, { shut: [roll[0] + (roll[1] ?? 0)] }],
  );
  const opening = [
    { type: "opened", name: "Ada", rules, turnSeconds: null },
    { type: "sat", player: { name: "Ben" } },
    { type: "started", seedCommitment: "" },
    { type: "sealed" },
  ];
  return Array.from({ length }, (_, index) => ({
    position: index + 1,
    time: Date.now(),
    event: opening[index] ?? {
      type: "acted",
      action: turn[(index - opening.length) % turn.length],
    },
  }));
}

export async function run(): Promise<void> {
  const store = await openStore(join(scratchFolder(), "tables.db"));
  printTitles("Events", "Load, median of five");
  for (const size of SIZES) {
    const code = `T${size}`;
    const [first, ...rest] = longLog(size);
    await store.create(code, first);
    await Promise.all(rest.map((entry) => store.append(code, entry)));
    const times: number[] = [];
    while (times.length < 5) {
      const start = performance.now();
      await new TableLog(code, store, () => {}).catchUp();
      times.push(performance.now() - start);
    }
    printRow(size.toLocaleString("en"), `${Math.round(times.sort((a, b) => a - b)[2])} ms`);
  }
  await store.close();
}
