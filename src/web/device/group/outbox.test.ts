import { expect, test, vi } from "vitest";
import { realBoxGame } from "../../../../test-support/group-client.js";
import { memberships } from "./memberships.js";
import { refusals, waitingFor } from "./outbox.js";
import { describeUnsent, report } from "./results.js";

vi.hoisted(() => {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("location", { href: "http://127.0.0.1/" });
});
vi.mock("../storage/stored.js", () => ({
  stored(_name, _schema, initial) {
    const kept = {
      value: initial(),
      peek: () => kept.value,
      update: (change) => Object.assign(kept, { value: change(kept.value) }),
    };
    return kept;
  },
}));
vi.mock("../local-game/saved-game.js", () => ({}));

test("a group in trouble holds up only its own results, and each keeps the time of its end", async () => {
  vi.useFakeTimers();
  const taken = [];
  vi.stubGlobal("fetch", async (_url, { headers, body }) => {
    const code = headers.get("authorization").replace("Bearer ", "");
    if (code !== "healthy") return Response.json({ code }, { status: 503 });
    taken.push(JSON.parse(body).playedAt);
    return Response.json({});
  });
  const groups = ["unavailable", "damaged", "healthy"];
  memberships.update(() => groups.map((id) => ({ id, key: id, name: id, person: null })));
  for (const group of groups) {
    await report({ group, id: "a", record: realBoxGame({ Ada: 1 }) }, Date.UTC(2026, 1, 28));
  }
  expect(taken).toEqual(["2026-02-28T00:00:00.000Z"]);
  expect(groups.map((group) => waitingFor(group).length)).toEqual([1, 1, 0]);
  expect(Object.values(refusals.value)).toEqual([expect.stringContaining("damaged")]);
  expect(describeUnsent("damaged")).toMatch(/^1 result .*Add games from History/);
  expect(describeUnsent("healthy")).toBe("");
});
