import stringWidth from "string-width";
import { expect, test } from "vitest";
import { table } from "./table.js";

const COLUMNS = [{ title: "Player" }, { title: "Total", align: "right" }];

test("aligns text left and figures right", () => {
  const rows = [
    ["Ada", "7"],
    ["Benedict", "−12"],
  ];
  expect(table(COLUMNS, rows)).toBe("Player    Total\nAda           7\nBenedict    −12");
});

test("leaves out a row of empty titles", () => {
  expect(table([{ title: "" }, { title: "" }], [["a", "b"]])).toBe("a  b");
});

test("keeps columns whole beside wide, emoji, combining and right-to-left names", () => {
  const names = ["山田太郎", "👨‍👩‍👧 family", "Zoe\u0308", "שרה", "\u001b[1mAda\u001b[22m"];
  const text = table(
    COLUMNS,
    names.map((name) => [name, "12"]),
  );
  expect(new Set(text.split("\n").map((line) => stringWidth(line))).size).toBe(1);
  expect(text).toContain("\u2068שרה\u2069");
});
