import { expect, test } from "vitest";
import { newcomersIn } from "./newcomers.js";

const inClass = (text: string): string[] => newcomersIn(text, true).names;

test.each([
  "1.\tMia\n2.\tLeo\n3.\tZoe",
  "Class 3b\n1) Mia\n2 Leo\n3.Zoe\n\nTotal: 3",
  "Names:\n• Mia\n- Leo\n* Zoe",
  "Adler, Mia\nBrown, Leo\nAdler, Zoe",
  "Name\n1. Adler, Mia Rose\n2. Brown, Leo\n3. van der Berg, Zoe",
  "ADLER Mia\nBROWN Leo\nLE GALL Zoe",
  "Mia Adler (3b)\nLeo Brown 12/03/2017\nZoe Chen - zoe@example.org",
  "Mia, Leo and Zoe",
  "Mia\tLeo\tZoe",
  "Mia Adler, Leo Brown, Zoe Chen",
  '"Adler, Mia" <m@example.org>; "Brown, Leo" <l@example.org>; "Chen, Zoe" <z@example.org>',
  "Mia Adler <m@example.org>, Leo Brown <l@example.org>, Zoe Chen <z@example.org>",
  "\ufeffFirst name\tLast name\r\nMia\tAdler\r\nLeo\tBrown\r\nZoe\tChen\r\n",
  "Schule am See\nNr.;Name;Vorname;Ort\n1;Adler;Mia;Ulm\n2;Brown;Leo;Ulm\n;;;\n3;Chen;Zoe;Ulm",
  "Nom,Prénom\nAdler,Mia\nBrown,Leo\nChen,Zoe",
  "Apellidos\tNombre\nAdler Ruiz\tMia\nBrown\tLeo\nChen\tZoe",
  "Nome do aluno\nMia Adler\nLeo Brown\nZoe Chen",
  "Achternaam|Tussenvoegsel|Roepnaam\nBerg|van den|Mia\nBrown||Leo\nChen||Zoe",
  "姓\t名\nAdler\tMia\nBrown\tLeo\nChen\tZoe",
  "اسم العائلة\tالاسم الأول\nAdler\tMia\nBrown\tLeo\nChen\tZoe",
  'Parent,Student name\nAl Adler,"Adler, Mia"\nJo Brown,"Brown, Leo"\nLi Chen,"Chen, Zoe"',
  "3b\tF\tAdler\tMia\t3 May 2017\n3b\tM\tBrown\tLeo\t4 May 2017\n3b\tF\tChen\tZoe\t5 May 2017",
  "Mia Klassen\nKind, Leo\nZoe List",
  "Class 3b: Mia Adler, Leo Brown, Zoe Chen.",
  "Hill School\n\nAdler, Mia, Ulm\nBrown, Leo, Bonn\nChen, Zoe, Kiel",
  "Owls\tMia\tAdler\nOwls\tLeo\tBrown\nOwls\tZoe\tChen",
  "1. Mia 2. Leo 3. Zoe",
  '"Mia"\n“Leo”\nZoe,',
])("%j is a class of three", (text) => {
  expect(inClass(text)).toEqual(["Mia", "Leo", "Zoe"]);
});

test.each([
  ["Adler, Mia", ["Mia"]],
  ["Adler, Mia, 3b", ["Mia"]],
  ["Adler,Mia,1\nBrown,Mia,2", ["Mia A.", "Mia B."]],
  ["Nachname;Vorname\nAdler;\nBrown;Leo", ["Leo"]],
  ["Mia, Leo", ["Mia", "Leo"]],
  ["Okafor, Chidi\nKind, Ivo", ["Chidi", "Ivo"]],
  ["山田 太郎\n佐々木花子\n林 蓮", ["太郎", "花子", "蓮"]],
  ["佐々木蓮\n長谷川葵", ["蓮", "葵"]],
  ["عبد الله الحسن\nليلى حداد", ["عبد الله", "ليلى"]],
  ["Mia Adler\nLeo Adler\nMia van Berg", ["Mia A.", "Leo", "Mia B."]],
  ["Mia Adler\nMia Adams\nMia Chen", ["Mia Adl.", "Mia Ada.", "Mia C."]],
  ["Mia\nMia B\nMia Ch.\nMia 2", ["Mia", "Mia B", "Mia Ch.", "Mia 2"]],
])("a class keeps the first names of %j", (text, names) => {
  expect(inClass(text)).toEqual(names);
});

test("friends keep their whole names", () => {
  const read = (text: string): string[] => newcomersIn(text, false).names;
  expect(read("Adler, Mia\nBrown, Leo")).toEqual(["Mia Adler", "Leo Brown"]);
  for (const text of [
    "R2D2\r\nMary Ann\r\n\r\n美咲",
    "R2D2\tMary Ann\t美咲",
    " R2D2, Mary Ann、美咲;",
  ]) {
    expect(read(text)).toEqual(["R2D2", "Mary Ann", "美咲"]);
  }
});

test("a wrong guess can be put right", () => {
  expect(newcomersIn("Novak Ivo\nOkafor Chidi", true, [], "surname").names).toEqual([
    "Ivo",
    "Chidi",
  ]);
  expect(newcomersIn("Mary Ann\nIvo, Chidi", true, [], "none").names).toEqual([
    "Mary Ann",
    "Ivo",
    "Chidi",
  ]);
});

test("a name on the roster is not added again, and a free one is offered", () => {
  expect(
    newcomersIn("mia\nLeo Brown\nZoe Chen\nSam Dale", true, ["Mia", "Leo", "Zoe A."]),
  ).toMatchObject({
    names: ["Zoe C.", "Sam"],
    namesakes: [
      { taken: "Mia", free: "mia 2" },
      { taken: "Leo", free: "Leo B." },
    ],
  });
});

test("two of one name are not made one, no surname is spelled out, and a bad list says why", () => {
  expect(newcomersIn("Sam\nAda\nsam", true).problem).toMatch(/sam.*twice/);
  expect(newcomersIn("Mia Li\nMia Lu", true).problem).toMatch(/Mia L\..*twice/);
  expect(newcomersIn(`Ada\n${"x".repeat(25)}`, false).problem).toMatch(/xxx.*24/);
  expect(newcomersIn("Ada\n".repeat(501), true).problem).toMatch(/500/);
});

test.each([
  ["山田蓮\n林さくら\n健太郎\n花子\nさくら", ["山田蓮", "林さくら", "健太郎"]],
  ["山田太郎\n林蓮\n佐々木蓮\n鈴木 由美子", ["林蓮"]],
])("a class is told which names of %j may still hold a surname", (text, doubtful) => {
  expect(newcomersIn(text, true).doubtful).toEqual(doubtful);
  expect(newcomersIn(text, true, [], "none").doubtful).toEqual([]);
  expect(newcomersIn(text, false).doubtful).toEqual([]);
});
