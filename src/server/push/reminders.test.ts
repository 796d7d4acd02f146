import { expect, test, vi } from "vitest";
import { Reminders } from "./reminders.js";

vi.mock("../../table/waiting.js", () => ({
  waitAt: () => ({ why: "turn", id: "turn-1", members: [1] }),
}));

test("a notification that has waited does not carry a name that was erased meanwhile", async () => {
  const send = vi.fn(async () => true);
  const pusher = {
    send,
    isOwed: async () => true,
    closing: new AbortController().signal,
    inBackground() {},
  };
  const reminders = new Reminders({ pusher, servedSince: () => 0, hold: () => () => {} });
  for (const name of ["Zebulon", "Former player 2"]) {
    const members = ["Ada", name].map((name, index) => ({ id: index + 1, name }));
    reminders.review({ table: { code: "T", members }, keys: new Map([[1, "key"]]) }, []);
  }
  await vi.waitFor(() => expect(send).toHaveBeenCalled(), 10_000);
  expect(send.mock.calls).toMatchObject([[{ names: ["Former player 2"] }]]);
});
