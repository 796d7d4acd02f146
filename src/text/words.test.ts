import { expect, test, vi } from "vitest";

async function wordsIn(language: string) {
  vi.resetModules();
  vi.doMock("./compiled/english.js", () => ({ catalogue: { language, messages: {} } }));
  return import("./words.js");
}

test("Japanese parts listed names, which may hold spaces themselves", async () => {
  const { commaList } = await wordsIn("ja");
  expect(commaList(["山田 花子", "佐藤", "鈴木"])).toBe("山田 花子、佐藤、鈴木");
});

test("numbers have the digits of the tiles, even where the language prefers others", async () => {
  const { grouped } = await wordsIn("ar-EG");
  expect(grouped(14761)).toBe("14,761");
});
