import { expect, onTestFinished, test, vi } from "vitest";
import { admitLine } from "../../group/archive.js";
import { emptyGroup } from "../../group/state.js";
import { ok } from "../../rules/result.js";
import { MOST_OPEN } from "../limits.js";
import { Groups } from "./groups.js";

const FOUNDED = { type: "founded", at: "2026-03-08T19:30:00Z", role: "organiser", name: "Office" };

/** Groups a, b and c under these limits. `loaded` asks some in turn, and gives those that had to be read. */
function threeGroups(limits: (weightEach: number) => Partial<typeof MOST_OPEN>) {
  const [usual, sample] = [{ ...MOST_OPEN }, emptyGroup()];
  const log = [admitLine(sample, FOUNDED).value];
  const reads = vi.fn(async (_id: string) => log);
  const store = { summaries: reads, expire: async () => {} };
  const groups = new Groups({ groups: store }, console.error, () => {});
  Object.assign(MOST_OPEN, limits(sample.weight));
  onTestFinished(() => {
    Object.assign(MOST_OPEN, usual);
    return groups.close();
  });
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
  const { loaded } = threeGroups(limits);
  expect(await loaded("abac")).toBe("abc");
  expect(await loaded("acb")).toBe("b");
});

test("an import takes its memory from the open groups, until it ends", async () => {
  const { groups, loaded, weight } = threeGroups((each) => ({ weight: 3 * each }));
  await loaded("abc");
  groups.reserve(2 * weight);
  expect(await loaded("cbc")).toBe("bc");
  groups.reserve(0);
  expect(await loaded("abcabc")).toBe("ab");
});
