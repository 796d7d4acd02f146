import fc from "fast-check";
import { expect, test } from "vitest";
import { PureTable } from "../../test-support/pure-table.js";
import { digestOf } from "../record/digest.js";
import { worded } from "../server/tables/refusal-text.js";
import { parseMessage } from "./protocol.js";
import { open } from "./seating.js";

const token = digestOf("a token");

const MESSAGES = [
  { type: "create", protocol: 1, token, name: "Cy", rules: { tiles: 6 }, turnSeconds: 5 },
  { type: "join", protocol: 1, token, table: "KFX3M7" },
  { type: "react", reaction: "hello" },
  { type: "sit", at: 1, name: "Cy" },
  { type: "offer-seat", at: 1, code: "CDFG2346" },
  { type: "claim-seat", at: 1, code: "CDFG2346" },
  { type: "set-up", at: 1, rules: { tiles: 6 }, turnSeconds: 5 },
  { type: "add-computer", at: 1, level: "random" },
  { type: "remove", at: 1, member: 2 },
  { type: "commit", at: 1, commitment: token },
  { type: "reveal", at: 1, contribution: token },
  { type: "roll", at: 1, dice: 2 },
  { type: "pick", at: 1, tiles: [1] },
  { type: "shut", at: 1, tiles: [1] },
];

const anyValue = fc.oneof(
  fc.jsonValue(),
  fc.string({ unit: "binary" }),
  fc.array(fc.oneof(fc.integer({ min: -1, max: 40 }), fc.double())),
  fc.dictionary(fc.constantFrom("tiles", "format", "target", "__proto__"), fc.jsonValue()),
);

/** A good message with one field replaced, added or left out. */
const nearMessage = fc
  .constantFrom(...MESSAGES)
  .chain((message) =>
    fc
      .tuple(
        fc.constantFrom(...Object.keys(message), "id", "x"),
        fc.option(anyValue, { nil: undefined }),
      )
      .map(([field, value]) => ({ ...message, [field]: value })),
  );

test("the messages that are damaged below are good to begin with", () => {
  for (const message of MESSAGES)
    expect(parseMessage(JSON.stringify(message)).message.ok).toBe(true);
});

test("any text is a message or a refusal in a few words", () => {
  const near = nearMessage.map((message) => JSON.stringify(message));
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.json(), near), (text) => {
      const { message } = parseMessage(text);
      const verdict = message.ok && message.value.type === "create" ? open(message.value) : message;
      expect(verdict.ok ? "taken" : worded(verdict.error).message).toMatch(/^.{5,400}$/s);
    }),
    { numRuns: 2000 },
  );
});

test("a damaged request is carried out or changes nothing, in the lobby and in play", () => {
  const pair = () => new PureTable(["Ada", "Ben"]);
  const tables = [pair(), pair().must("Ada", { type: "start" }), pair().start().step()];
  const ledgers = tables.map(({ state }) => state);
  const requests = nearMessage.filter(({ at }) => at === 1);
  const devices = fc.constantFrom("Ada", "Ben", "Cy");
  fc.assert(
    fc.property(fc.nat(2), devices, requests, (phase, device, request) => {
      const table = Object.assign(tables[phase], { state: ledgers[phase] });
      const answer = table.ask(device, { ...request, at: table.table.position });
      expect(answer === "done" || table.state === ledgers[phase]).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test.each(["kfx 3m7", "KFX-3M7", "ＫＦＸ　３ｍ７"])("%j is a table's code", (table) => {
  const { message } = parseMessage(JSON.stringify({ type: "join", protocol: 1, token, table }));
  expect(message.value.table).toBe("KFX3M7");
});

test("an unknown field is ignored, and an unknown rule or message type is refused", () => {
  const parsed = (message) => parseMessage(JSON.stringify(message)).message;
  for (const message of MESSAGES) {
    expect(parsed({ ...message, waits: false, rulesVersion: 2 })).toEqual(parsed(message));
  }
  const misspelt = open(parsed({ ...MESSAGES[0], rules: { tyles: 6 } }).value);
  expect(misspelt.error.problem).toMatchObject({ code: "unknown-rule", rule: "tyles" });
  expect(parsed({ type: "dance", at: 1 }).error.code).toBe("bad-message");
});
