import { expect, test } from "vitest";
import { workbook } from "../../../test-support/workbook.js";
import { seededRandom } from "../../bots/seeded-random.js";
import { csvLines, csvTitles, localCsv } from "../../record/csv.js";
import { replayProgress } from "../../record/progress.js";
import { checkRecord, newRecord, storedRecord, writeRecord } from "../../record/record.js";
import { recordOf, sheetOf } from "../../record/sheet/in-record.js";
import { withEntries } from "../../record/sheet/sheet.js";
import { applyAction, legalMoves, startGame } from "../../rules/game.js";
import { PRESETS } from "../../rules/presets.js";
import { apply, settle } from "../apply.js";
import { takeOut } from "../files.js";
import { emptyLedger, gameOf } from "../ledger.js";
import { RESULT_COLUMNS, resultRows } from "../spreadsheet.js";
import { summarise } from "../summary.js";
import { readSpreadsheet } from "./read.js";
import { forecast, takeInSheet } from "./take.js";

/** In these files a `|` ends a row. */
const read = (file, options?) =>
  readSpreadsheet(typeof file === "string" ? file.replaceAll("|", "\r\n") : file, options);

async function gamesIn(file, options?) {
  const sheet = await read(file, options);
  if (!sheet.ok) return sheet.error;
  return sheet.value.games.map(({ finishedAt, record }) => {
    const seats = summarise(checkRecord(record).value).seats;
    const scores = seats.map(({ name, total, won }) => `${name} ${total}${won ? "*" : ""}`);
    return `${new Date(finishedAt).toISOString().slice(0, 10)} ${scores.sort().join(" ")}`;
  });
}

const CLEAN = "Date,Ada,Ben,Zoë|2026-03-02,12,0,9|2026-03-16,7,,7";
const GAMES = ["2026-03-02 Ada 12 Ben 0* Zoë 9", "2026-03-16 Ada 7* Zoë 7*"];
const [SECOND, SIXTEENTH] = [new Date("2026-03-02"), new Date("2026-03-16")];
const long = (headings: string) =>
  `${headings}|2026-03-02,Ada,12|2026-03-02,Ben,0|2026-03-02,Zoë,9|2026-03-16,ADA,7|2026-03-16,Zoë,7`;
const ROWS = [
  ["Date", "Ada", "Ben", "Zoë"],
  [SECOND, 12, 0, 9],
  [SIXTEENTH, 7, null, 7],
];

test.each([
  CLEAN,
  `${long("Date,Name,Score")}|2026-03-16,Total,14|Note:,lowest wins`,
  CLEAN.replace(",12,", ",1.2E+01,"),
  "Lunch league, spring, 2026|Updated;20.03.2026||DATUM;Zoë;Ben;Ada|2.3.26;9;0;12||16.3.26;7;-;7,0|Summe;16;0;19",
  "sep=;|Week;Ada;Ben;Date;Zoë;Notes;Winner|1;12;0;2/3/2026;9;2 pies;Ben|2;7;n/a;16/3/2026;7;;",
  "\tAda\tBen\tZoë|3/2/2026\t12\t0\t9|3/16/2026\t7\t\t7|\t19\t0\t16|Lowest wins",
  "Date,Ada,Ben,Zoë|2026-03-02,12,0,9|2026-03-09,,,|Date,Zoë,Ada|2026-03-16,7,7|,Total,14",
  "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3|2026-03-02,Ada,12,Ben,0,Zoë,9|2026-03-16,Ada,7,Zoë,7",
  "Date,Player,Score|2026-03-02,Ada,12|,Ben,0|,Zoë,9|2026-03-16,Ada,7|,Zoë,7",
  "Score,Name,Date|12,Ada,2026-03-02|7,Ada,2026-03-16|0,Ben,2026-03-02|7,Zoë,2026-03-16|9,Zoë,2026-03-02",
  ...[
    "Date played,Player name,Final score",
    "Datum,Spieler,Punkte",
    "date,joueur,résultat",
    "",
  ].map(long),
  ...["Fecha,Jugador,Puntuación", "Data,Nome,Pontuação", "Datum,Speler,Punten"].map(long),
  ...["日付,名前,得点", "التاريخ,اللاعب,النتيجة", "Date,Colleague,Points"].map(long),
])("%j gives the games of a clean file", async (file) => {
  expect(await gamesIn(file)).toEqual(GAMES);
});

test("a workbook gives the games of each sheet, and those of a copy once", async () => {
  const sheets = { About: [["Rules"], ["Lowest wins"]], March: ROWS, Copy: ROWS };
  expect(await gamesIn(workbook(sheets))).toEqual(GAMES);
  const bad = workbook({ ...sheets, April: [[], ROWS[0], [SECOND, 46]] });
  expect(await gamesIn(bad)).toEqual({ code: "bad-score", found: "46", sheet: "April", row: 3 });
});

test.each([
  ["Zoë", "5a6feb"],
  ["Zoë", "5a6f91"],
  ["Björn", "426a9a726e"],
  ["María", "4d61729261"],
  ["O’Brien", "4f92427269656e"],
  ["さくら", "82b382ad82e7"],
  ["محمد", "e3cde3cf"],
  ["Łukasz", "a3756b61737a"],
])("%s is read from the bytes %s", async (name, hex) => {
  const file = [Buffer.from("Date,"), Buffer.from(hex, "hex"), Buffer.from("\r2026-03-02,1")];
  expect(await gamesIn(Buffer.concat(file))).toEqual([`2026-03-02 ${name} 1*`]);
});

test("UTF-16 is read in either order of bytes", async () => {
  const bytes = () => Buffer.from(`\uFEFF${CLEAN.replaceAll("|", "\n")}`, "utf16le");
  for (const file of [bytes(), bytes().swap16()]) expect(await gamesIn(file)).toEqual(GAMES);
});

test.each([
  ...["02.03.2026", "2-Mar-26", "Monday, March 2nd, 2026", "2. März 2026", "lun. 2 mars 2026"],
  ...["2 de marzo de 2026", "2 mrt 2026", "2026年3月2日(月)", "٢ مارس ٢٠٢٦", "46083", "20260302"],
  ...["2026/3/2 0:00", "46083.5", "2026-03-02T13:00:00+01:00", "Mar 2, 2026 12:00 PM"],
])("%s is a date", async (date) => {
  const [game] = (await read(`Date\tAda|${date}\t1`)).value.games;
  expect(game.finishedAt).toBe(Date.UTC(2026, 2, 2, 12));
});

test("a time is in the reader's zone, and an answer settles the order of a date", async () => {
  const file = "Date,Time,Ada|3/3/2026,,1|2/3/2026,7:30 pm,2";
  expect(await gamesIn(file)).toMatchObject({ code: "which-dates", row: 3, found: "2/3/2026" });
  const [game] = (await read(file, { dates: "mdy", zone: "Europe/Paris" })).value.games;
  expect(game.finishedAt).toBe(Date.UTC(2026, 1, 3, 18, 30));
});

test.each([
  ["a name that repeats", ",A,1|,B,2|,B,3|,C,4|,A,5", ["A 1* B 2", "A 5 B 3* C 4"]],
  ["rows sorted by name", ",A,1|,A,2|,B,3|,B,4", ["A 1* B 3", "A 2* B 4"]],
  ["a time", "9:00,A,1|9:30,C,2|9:00,B,3|9:30,D,4", ["A 1* B 3", "C 2* D 4"]],
  ["no time of a single score", "9:00,A,1|9:01,B,2", ["A 1* B 2"]],
  ["a number", "1,A,1|2,C,2|1,B,3|2,A,4|3,A,5", ["A 1* B 3", "A 4 C 2*", "A 5*"]],
])("a game ends by %s", async (title, rows, games) => {
  const dated = rows.replace(/^|\|/g, "|2026-03-02,");
  const file = `Date,${title.includes("time") ? "Time" : "Game #"},Player,Score${dated}`;
  expect(await gamesIn(file)).toEqual(games.map((game) => `2026-03-02 ${game}`));
});

test.each([
  ["bad-score", 5, `${CLEAN}||2026-03-17,twelve,1`],
  ["bad-score", 4, `${CLEAN}|2026-03-17,46,1`],
  ["bad-score", 4, `${CLEAN}|2026-03-17,1.5,-1`],
  ["bad-date", 4, `${CLEAN}|2026-02-30,1,1`],
  ["bad-date", 4, `${CLEAN}|soon,1,1`],
  ["bad-date", 3, "Date,Ada|16/3/2026,1|3/17/2026,1"],
  ["bad-date", 7, `${long("Date,Name,Score")}|,Ben,1`],
  ["no-name", 7, `${long("Date,Name,Score")}|2026-03-16,,1`],
  ["no-name", 4, `${CLEAN}|2026-03-17,1,2,3,4`],
  ["unclear-game", 7, `${long("Date,Name,Score")}|2026-03-16,Ada,1`],
  ["open-quote", 4, `${CLEAN}|"2026-03-17,1,2|2026-03-18,1,2`],
  ["illegal", 2, "Date,Ada,ada|2026-03-02,1,2"],
  ["bad-rules", 2, "Date,Rules,Ada|2026-03-02,ours,2"],
  ["bad-totals", 2, "Date,Rules,Ada,Ben|2026-03-02,race,2,3"],
  ["bad-score", 2, workbook({ A: [ROWS[0], [SECOND, 1, { error: "#REF!" }], ROWS[1]] })],
  ["no-headings", undefined, "Ada,1|Ben,2"],
  ["no-games", undefined, "Date,Ada"],
  ["unreadable", undefined, Buffer.from("Date,Ada\n2026-03-02,1\0\n2026-03-03,22")],
  ["unreadable", undefined, workbook({ League: ROWS }).subarray(0, 300)],
  [
    "too-large",
    undefined,
    workbook({ Far: '<row r="999999"><c r="XFD999999"><v>1</v></c></row>' }),
  ],
])("%s is refused at row %s", async (code, row, file) => {
  expect(await gamesIn(file)).toMatchObject({ code, row });
});

test("a league that plays on after a 0 does so in all of its games", async () => {
  const { games } = (await read(CLEAN, { rules: PRESETS["full-house"] })).value;
  for (const { record } of games)
    expect(record.rules).toMatchObject({ tiles: 12, shutWins: false });
});

test.each([
  ["Full house", PRESETS["full-house"]],
  ["House rules (one die never, shut wins no)", { oneDie: "never", shutWins: false }],
  ["classic start=4,5,6 tiles=10", { start: [4, 5, 6], tiles: 10 }],
])("the rules %s are read", async (cell, rules) => {
  const [game] = (await read(`Date;Rules;Ada|2026-03-02;${cell};4`)).value.games;
  expect(game.record.rules).toMatchObject(rules);
});

function newLedger(role?) {
  const ledger = emptyLedger();
  function make(change) {
    const settled = settle(ledger, { at: "2026-04-01T00:00:00Z", role, ...change });
    if (!settled.ok) throw new Error(settled.error.code);
    if (settled.value) apply(ledger, ledger.revision + 1, settled.value);
  }
  async function take(file, who = new Map()) {
    const sheet = (await read(file)).value;
    const { added, skipped } = forecast(ledger, sheet, who);
    const taken = takeInSheet({ ledger, make }, sheet, who, `batch ${ledger.revision}`);
    expect(taken).toMatchObject({ added, known: skipped });
    return [added, skipped];
  }
  const rows = () => ledger.results.flatMap((it) => resultRows(ledger, it, RESULT_COLUMNS.group));
  return { ledger, make, take, rows };
}

function playedMatch(rules, seed) {
  const random = seededRandom(seed);
  const record = newRecord(rules, [
    { name: "=Ada" },
    { name: "Bot", bot: "greedy" },
    { name: "Zoë" },
  ]);
  for (let game = startGame(rules, 3); !game.outcome; ) {
    const die = () => 1 + (random() % 6);
    const action = game.roll ? { shut: legalMoves(game)[0] } : { roll: [die(), die()] };
    const next = applyAction(game, action);
    const legal = next.ok ? action : { roll: [die()] };
    record.actions.push(legal);
    game = applyAction(game, legal).value;
  }
  return record;
}

test.each(Object.keys(PRESETS))("our own CSV of %s comes back as it was", async (preset) => {
  const [from, to] = [newLedger(), newLedger()];
  for (let game = 0; game < 8; game++) {
    const playedAt = new Date(Date.UTC(2026, 2, 2, game, 5, 6)).toISOString();
    from.make({
      type: "entered",
      id: `${game}`,
      playedAt,
      record: playedMatch(PRESETS[preset], game),
    });
  }
  const csv = localCsv(csvTitles(RESULT_COLUMNS.group) + csvLines(from.rows()), "de");
  const count = from.ledger.results.length;
  expect(await from.take(csv)).toEqual([0, count]);
  expect(await to.take(csv)).toEqual([count, 0]);
  expect(to.rows()).toEqual(from.rows());
});

test.each(["rounds", "target"] as const)(
  "rounds made up for %s are marked, and set no best",
  async (format) => {
    const sheet = await readSpreadsheet("Date,Ada,Ben\n2026-03-02,30,54", {
      rules: { ...PRESETS.race, format, rounds: 5 },
    });
    if (!sheet.ok) throw new Error(sheet.error.code);
    const record = storedRecord(writeRecord(sheet.value.games[0].record));
    expect([sheetOf(record).isMadeUp, replayProgress(record).isMadeUp]).toEqual([true, true]);
    const seat = { best: null, boxesShut: 0, turns: format === "rounds" ? 5 : 0 };
    expect(summarise(record)?.seats).toMatchObject([seat, seat]);

    const stated = { ...record, totalsOnly: [{ best: 2 }] };
    expect(summarise(stated)?.seats[0].best).toBe(2);
    const corrected = withEntries(sheetOf(stated), [{ column: 0, round: 0, score: 1 }]);
    expect(recordOf(corrected, stated).totalsOnly).toEqual([]);
  },
);

test("a game counts once through renames, corrections and a changed file, and like games each count", async () => {
  const { ledger, make, take } = newLedger("organiser");
  const twice = `${CLEAN}|2026-03-16,7,,7`;
  expect(await take(twice, new Map([[2, "Benjamin"]]))).toEqual([3, 0]);
  make({ type: "renamed", person: 1, name: "Ada L" });
  make({ type: "corrected", result: 1, seen: 1, record: playedMatch(PRESETS.classic, 1) });
  make({ type: "withdrawn", result: 2, seen: 1 });
  expect(await take(twice)).toEqual([0, 3]);
  const people = ledger.people.size;
  const changed =
    "Ben,Zoë,Ada,Date|,7,7,16.3.26|1,2,3,17.3.26|,7,7,16.3.26|0,9,12,2.3.26|,7,7,16.3.26";
  expect(await take(changed)).toEqual([2, 3]);
  expect(await take(twice.replace("Ada,Ben", "Ada L,Benjamin"))).toEqual([0, 3]);
  expect(ledger.people.size).toBe(people);
});

test("a score that is put right in the file corrects its game", async () => {
  const { take, rows } = newLedger();
  await take(CLEAN);
  expect(await take(CLEAN.replace(",12,", ",21,"))).toEqual([0, 1]);
  expect(await take(CLEAN.replace(",12,", ",21,"))).toEqual([0, 2]);
  expect(rows().map((row) => row[8])).toEqual([21, 0, 9, 7, 7]);
});

test("our own CSV adds nothing to its ledger after a removal", async () => {
  const { make, take, rows } = newLedger("organiser");
  await take("Date,Ronda,DA|2026-03-02,1,2");
  make({ type: "removed", person: 1 });
  expect(rows()).toHaveLength(2);
  expect(await take(csvTitles(RESULT_COLUMNS.group) + csvLines(rows()))).toEqual([0, 1]);
});

test("an import that was undone can be made again", async () => {
  const changing = newLedger("organiser");
  await changing.take(CLEAN);
  takeOut(changing, "batch 0", [1, 2, 3]);
  expect(changing.ledger.results.filter(gameOf)).toEqual([]);
  expect(await changing.take(CLEAN)).toEqual([2, 0]);
  expect(await changing.take(CLEAN)).toEqual([0, 2]);
});

test("the first release's CSV is read, with a seat that had no turn and a latecomer", async () => {
  const file = [
    "game,finished_utc,rules,players,seat,name,computer,won,total,chips,turns,best_turn,boxes_shut",
    "a,2026-03-02 18:00:00,Automatic die,2,1,'=1+1,,true,0,,1,0,1",
    "a,2026-03-02 18:00:00,Automatic die,2,2,Ben,,false,0,,0,,0",
    "b,2026-03-03 18:00:00,House rules (format rounds),2,1,Ada,,true,20,,3,4,0",
    "b,2026-03-03 18:00:00,House rules (format rounds),2,2,Ben,,false,60,,1,10,0",
  ];
  const games = ["2026-03-02 =1+1 0* Ben null", "2026-03-03 Ada 20* Ben 60"];
  expect(await gamesIn(file.join("|"))).toEqual(games);
});
