import { expect, test, vi } from "vitest";

async function wordsIn(language: string, direction = "ltr") {
  vi.resetModules();
  const messages = { "language.direction": [{ type: 0, value: direction }] };
  vi.doMock("./compiled/english.js", () => ({ catalogue: { language, messages } }));
  return import("./words.js");
}

test("Japanese parts listed names, which may hold spaces themselves", async () => {
  const { commaList } = await wordsIn("ja");
  expect(commaList(["山田 花子", "佐藤", "鈴木"])).toBe("山田 花子、佐藤、鈴木");
});

test("an Arabic list runs from the right, even where its first name is Latin", async () => {
  const { listOf } = await wordsIn("ar", "rtl");
  expect(listOf(["Ada", "Ben"])).toBe("\u200fAda وBen");
});

test("numbers have the digits of the tiles, even where the language prefers others", async () => {
  const { grouped } = await wordsIn("ar-EG");
  expect(grouped(14761)).toBe("14,761");
});
