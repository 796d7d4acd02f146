import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMatch, anyRules } from "../../../../test-support/arbitraries.js";
import { describeProblem, PRESETS, readRecord, replay, unwrap } from "../../../index.js";
import { checkPlayerCount } from "../../../rules/game.js";
import { packRecord } from "./game-link.js";
import { unpackRecord } from "./open-game-link.js";
import { practiceFromQuery, practiceToQuery } from "./practice-link.js";
import { rulesFromQuery, rulesToQuery } from "./rules-link.js";
import { addressIn } from "./sent-link.js";

const fixture = (name) => readFileSync(`fixtures/formats/${name}`, "utf8").trim();
const refusal = async (packed) => describeProblem((await unpackRecord(packed)).error);

test("a record and a link of version 1 open whole", async () => {
  const record = readRecord(fixture("record-v1.json"));
  expect(record).toMatchObject(JSON.parse(fixture("record-v1.json")));
  expect(replay(record)).toMatchObject({ totals: [43, 6], chips: [-2, 2], roll: [6, 2] });
  expect(unwrap(await unpackRecord(fixture("game-link-v1.txt").replace("#/game/", "")))).toEqual(
    record,
  );
});

test("a link to rules of version 1 opens whole", () => {
  const query = new URLSearchParams(fixture("rules-link-v1.txt").replace("#/new/", ""));
  expect(unwrap(rulesFromQuery(query))).toEqual({ ...PRESETS.pub, tiles: 12, scoring: "digits" });
});

test("a practice link of version 1 opens whole, and a bad one is refused with its cause", () => {
  const read = (query) => practiceFromQuery(new URLSearchParams(query));
  const query = fixture("practice-link-v1.txt").replace("#/practice/", "");
  const practice = {
    rules: { ...PRESETS.classic, tiles: 12, shut: "two" },
    hints: false,
    ownDice: true,
  };
  expect(unwrap(read(query))).toEqual(practice);
  expect(String(practiceToQuery(practice))).toBe(query);
  expect(read("v=2").error.code).toBe("newer-version");
  expect(describeProblem(read("v=1&hints=of").error)).toContain("hints");
});

test("a practice link to any rules can be played alone", () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      const solo = unwrap(practiceFromQuery(rulesToQuery(rules))).rules;
      expect(checkPlayerCount(solo, 1).ok).toBe(true);
      expect(solo).toMatchObject({ tiles: rules.tiles, shut: rules.shut });
    }),
  );
});

test("games and rules survive a link", async () => {
  await fc.assert(
    fc.asyncProperty(anyMatch(), anyRules, async (match, rules) => {
      const record = { ...match, venue: "Zoë’s 🎲" };
      expect(unwrap(await unpackRecord(await packRecord(record)))).toEqual(record);
      expect(unwrap(rulesFromQuery(new URLSearchParams(`${rulesToQuery(rules)}`)))).toEqual(rules);
    }),
    { numRuns: 30 },
  );
});

test("a bad link is refused with its cause", async () => {
  const packed = await packRecord(readRecord(fixture("record-v1.json")));
  expect(await refusal(packed.slice(0, -12))).toContain("cut short");
  expect(await refusal(`2${packed.slice(1)}`)).toContain("newer release");
  expect(await refusal(`1.${deflateSync(Buffer.alloc(40e6)).toString("base64url")}`)).toContain(
    "10 MB",
  );
  expect(describeProblem(rulesFromQuery(new URLSearchParams("v=1&tils=9")).error)).toContain(
    '"tils"',
  );
});

test("any damage to a link gives the same game or a refusal in words", async () => {
  const record = readRecord(fixture("record-v1.json"));
  const packed = await packRecord(record);
  await fc.assert(
    fc.asyncProperty(fc.nat(packed.length), fc.nat(3), fc.string(), async (at, cut, text) => {
      const opened = await unpackRecord(packed.slice(0, at) + text + packed.slice(at + cut));
      if (opened.ok) expect(opened.value).toEqual(record);
      else expect(describeProblem(opened.error)).toMatch(/damaged|newer/);
      const rules = rulesFromQuery(new URLSearchParams(`tiles=${text}&${text}`));
      expect(rules.ok ? "tiles" : describeProblem(rules.error)).toMatch(/tiles|newer/);
    }),
    { numRuns: 300 },
  );
});

const ADDITIONS = [
  ...[".", ")", ").", "]", ",", "!", "?", "...", "/", "%22", "%3E", "%20", "%E3%80%82", "”"],
  ...["&fbclid=IwAR2-x_9", "?fbclid=a.b", "&gclid=1).", ".&igshid=x", "?feature=shared"],
  ...["?utm_source=chat&utm_medium=social", "&amp;utm_campaign=a%20b"],
];

test.each(ADDITIONS)("every kind of link is the same after a chat adds %s", (added) => {
  const stored = ["rules", "explorer", "game", "practice"].map((kind) =>
    fixture(`${kind}-link-v1.txt`),
  );
  const others = ["review/1.eJx-", "review/1.eJx_", "explorer/v=1&open=", "daily", ""];
  const tables = ["table/KFX3M7", "table/KFX3M7/BCDF2345"];
  for (const address of [...stored.map((link) => link.slice(2)), ...others, ...tables]) {
    expect(addressIn(`https://example.org/?a=1#/${address}${added}`)).toBe(address);
  }
});

test("a link keeps every field that may be a rule, so that an unknown one is refused", () => {
  const rulesIn = (link) => rulesFromQuery(new URLSearchParams(addressIn(link).slice(4)));
  expect(rulesIn("#/new/v=1&tils=9&fbclid=x.").error).toMatchObject({ rule: "tils" });
  expect(rulesIn("#/new/v=1&fbclid=x&colour=red").error).toMatchObject({ rule: "colour" });
  expect(rulesIn("#/new/v=1&tiles=9.5").ok).toBe(false);
  for (const link of ["#/new/?tiles=12", "#/new/v=1&amp;tiles=12", "#/new/v=1&si=x&tiles=12"]) {
    expect(rulesIn(link).value.tiles).toBe(12);
  }
});
