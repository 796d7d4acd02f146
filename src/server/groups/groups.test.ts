import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test-support/command.js";
import { admitLine } from "../../group/archive.js";
import { emptyGroup } from "../../group/state.js";
import { ok } from "../../rules/result.js";
import { MOST_OPEN } from "../limits.js";
import { openStore } from "../store/open.js";
import { Groups } from "./groups.js";
import { newKeys, storedKeys } from "./keys.js";

const FOUNDED = { type: "founded", at: "2026-03-08T19:30:00Z", role: "organiser", name: "Office" };

/** Groups a, b and c under these limits. `loaded` asks some in turn, and gives those that had to be read. */
async function threeGroups(limits: (weightEach: number) => Partial<typeof MOST_OPEN>) {
  const [folder, usual, sample] = [scratchFolder(), { ...MOST_OPEN }, emptyGroup()];
  const store = await openStore(join(folder, "groups.db"));
  const first = admitLine(sample, FOUNDED).value;
  for (const id of "abc") await store.groups.create(id, storedKeys(newKeys()), first, 3);
  Object.assign(MOST_OPEN, limits(sample.weight));
  const groups = new Groups(store, console.error, () => {});
  onTestFinished(async () => {
    Object.assign(MOST_OPEN, usual);
    await groups.close();
    await store.close();
    rmSync(folder, { recursive: true });
  });
  const reads = vi.spyOn(store.groups, "summaries");
  async function loaded(ids: string) {
    reads.mockClear();
    for (const id of ids) {
      const name = await groups.ask({ id, revision: 1 }, null, (group) => ok(group.name));
      expect(name).toEqual(ok("Office"));
    }
    return reads.mock.calls.map(([id]) => id).join("");
  }
  return { groups, loaded, weight: sample.weight };
}

test.each([
  ["count", () => ({ groups: 2 })],
  ["weight", (each: number) => ({ weight: 2 * each })],
])("past the limit of %s, the group that was used longest ago leaves memory", async (_, limits) => {
  const { loaded } = await threeGroups(limits);
  expect(await loaded("abac")).toBe("abc");
  expect(await loaded("acb")).toBe("b");
});

test("an import takes its memory from the open groups, until it ends", async () => {
  const { groups, loaded, weight } = await threeGroups((each) => ({ weight: 3 * each }));
  await loaded("abc");
  groups.reserve(2 * weight);
  expect(await loaded("cbc")).toBe("bc");
  groups.reserve(0);
  expect(await loaded("abcabc")).toBe("ab");
});
