import { expect, test, vi } from "vitest";
import { catchUpOn } from "./missed.js";
import { keepMatch } from "./take-notes.js";

vi.mock("./offered.js", () => ({ tablesOffered: true }));
vi.mock("./visits.js", () => ({ updateVisit: (visit, change) => change(visit) }));
vi.mock("./take-notes.js", () => ({
  noteMatch: (visit) => visit,
  keepMatch: vi.fn(async () => true),
}));

test("a device catches up on more matches than one answer holds", async () => {
  const ids = Array.from({ length: 45 }, (_, index) => index + 1);
  vi.stubGlobal("fetch", async (address) => {
    const left = ids.slice(Number(address.split("after=")[1]));
    const matches = left.slice(0, 20).map((id) => ({ match: { id } }));
    return Response.json({ matches, hasMore: left.length > 20, isToAct: false });
  });
  await catchUpOn({ code: "KFX3M7", company: ["Ada"], diceNotes: [] });
  expect(keepMatch.mock.calls.map(([, { match }]) => match.id)).toEqual(ids);
});
