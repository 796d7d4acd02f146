import { expect, test } from "vitest";
import { checkRecord, parseNewPlayers } from "../record/record.js";
import { isNameTaken, parseNewName } from "./players.js";
import { DEFAULT_RULES } from "./settings.js";

const flag = (region) =>
  String.fromCodePoint(0x1f3f4, ...[...region].map((c) => 0xe0000 + c.charCodeAt(0)), 0xe007f);
const BLANKS = [" ", "\u3000", "\u200b", "\u200d\ufe0f", "\u202e", "\u3164", "\u2800", "\t\0"];

test.each([
  ["Ann", " aNN\u00a0"],
  ["Ann", "Ａｎｎ"],
  ["Ann", "A\u200bn\u00adn\u2060"],
  ["Ann", "\u202eAnn\u202c"],
  ["Ann Lee", "Ann \u200b Lee"],
  ["Zo\u00e9", "ZOE\u200d\u0301"],
  ["Strauß", "STRAUSS"],
  ["Νίκος", "ΝΊΚΟΣ"],
  ["İpek", "ipek"],
  ["❤", "❤\ufe0f"],
])("%j and %j are one person", (one, other) => {
  expect(isNameTaken(one, [other])).toBe(true);
});

test.each([
  ["Zoe", "Zoé"],
  ["Ann Lee", "AnnLee"],
  ["👍🏻", "👍🏿"],
  [flag("gbeng"), flag("gbsct")],
])("%j and %j are two", (one, other) => {
  expect(isNameTaken(one, [other])).toBe(false);
});

test.each(["👩\u200d👩\u200d👧", "❤\ufe0f", "علی\u200cرضا", "ශ්\u200dරී", flag("gbwls")])(
  "%j keeps what it needs to be drawn",
  (name) => {
    expect(parseNewName(` \u202e${name}\n`).value).toBe(name);
  },
);

test.each(BLANKS)("%j is refused as a new name, and opens as a stored one", (name) => {
  const players = [{ name: "Ada" }, { name }];
  expect(parseNewPlayers(DEFAULT_RULES, players).error).toEqual({ code: "empty-name", player: 2 });
  expect(checkRecord({ version: 1, players, actions: [] }).value.players).toEqual(players);
});

test("two players with one name are refused at set-up, and open when stored", () => {
  const players = [{ name: "Ann" }, { name: "ann " }];
  expect(parseNewPlayers(DEFAULT_RULES, players).error).toEqual({
    code: "same-name",
    name: "ann",
    player: 2,
  });
  expect(checkRecord({ version: 1, players, actions: [] }).ok).toBe(true);
});
