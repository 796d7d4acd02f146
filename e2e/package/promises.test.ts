// Whatever a release has stored still opens: the product reads each sample, and has what it holds.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PRESETS, readRecord } from "../../src/index.js";
import { sheetOf } from "../../src/record/sheet/in-record.js";
import { assertOk } from "../../src/rules/result.js";
import { checkProof } from "../../src/table/proof.js";
import { readExported } from "../../src/web/device/files/history-file.js";
import { unpackRecord } from "../../src/web/device/share/open-game-link.js";
import { practiceFromQuery } from "../../src/web/device/share/practice-link.js";
import { rulesFromQuery } from "../../src/web/device/share/rules-link.js";
import { presentVersion } from "../../src/web/device/storage/migrations/index.js";
import { readExploration } from "../../src/web/features/explorer/explorer-link.js";
import { ROOT } from "../../test-support/command.js";
import { hasPostgres, type Postgres, startPostgres } from "../../test-support/postgres.js";
import {
  groupExport,
  historyDatabase,
  pageValues,
  played,
  postgresDump,
  sqliteFile,
  storageAndDatabase,
  storageKey,
  storageKeys,
  terminalSettings,
} from "../support/stored-samples.js";

const FORMATS = join(ROOT, "fixtures/formats");
const FILES = readdirSync(FORMATS);
const MANUAL = readFileSync(join(ROOT, "docs/records.md"), "utf8");
const KEYS = JSON.parse(readFileSync(join(ROOT, "fixtures/database-keys.json"), "utf8"));

const withPostgres = hasPostgres();
let postgres: Postgres;
beforeAll(async () => {
  if (withPostgres) postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

const { classic, pub, "times-tables": times } = PRESETS;
const named = (...names) => names.map((name) => ({ name }));
const linkData = (bytes) => String(bytes).trim().split("/")[2];
const linkQuery = (bytes) => new URLSearchParams(linkData(bytes));

const KITCHEN_GAME = {
  rules: { ...pub, stake: 2 },
  players: [
    { name: "Zoë", colour: "green" },
    { name: "Bot", bot: "perfect" },
  ],
  venue: "kitchen",
  hints: [1],
  actions: [{ roll: [1, 1] }, { shut: [2] }, { roll: [1, 1] }, { open: [2, 4] }, { roll: [6, 2] }],
};
const WHOLE = { start: null, rows: 1, backTiles: "next-roll", pass: "turn", operations: ["add"] };
const FIVE_GAMES = [["Ada", "美咲"], ["Ada"], ["Ada"], ["Ada", "Greedy"], ["=1+1", "Ada"]].map(
  (names, index) => ({
    id: `k3x-${index + 1}`,
    finishedAt: Date.UTC(2026, 2, index + 1, 18),
    record: { rules: WHOLE, players: named(...names) },
  }),
);
const PUZZLE = "9,any,optional,low-tiles,sum,score,415,18+12+11";
const CROWN = {
  name: "The Crown & Anchor",
  results: 3,
  evening: { champion: 3, rules: WHOLE },
  challenges: [{ rules: WHOLE }],
};
const SEAT = { code: "KFX3M7", token: "a".repeat(64), salt: "b".repeat(64) };
const WRONG_ROLL = { rolls: "35 66 ", contradiction: { code: "wrong-roll", action: 3 } };
const learner = (name, workItOut = true) => ({ name, workItOut });
const waitingTable = (rules) => ({ rules, turnSeconds: null, members: named("Ada", "Ben") });
const TIMES_GAME = {
  rules: times,
  actions: { length: 8, 1: { shut: [3, 10, 11, 12], wrongTries: 2, missed: ["multiply"] } },
};
const LEAGUE = {
  name: "The Crown & Anchor",
  people: named("Ada", "Ben", "Zoë", "Cy", "Dee", "Eve", "Former player 7"),
  batches: Array(2).fill(expect.any(String)),
  // Eve came late, to the table of two.
  evening: {
    rounds: { 0: [{ soFar: { seats: [{ standing: 11 }] } }, { seats: { length: 3, 2: 6 } }] },
  },
  tries: [{ actions: { length: 2 }, isOffered: false }],
};
const SCHOOL = {
  level: "add-or-subtract",
  tries: [{ game: { rules: { ...times, rounds: 1 } } }],
  report: {
    children: [{ level: "times-tables", facts: [{ operation: "multiply" }] }, { level: null }],
  },
};

/** What the server's database holds at each version, in SQLite and in PostgreSQL. */
const DATABASES = {
  "tables-v1": {
    tables: [
      {
        rules: { ...classic, shutWins: false },
        turnSeconds: 60,
        members: named("Ben", "Perfect Bot"),
        match: { phase: "playing" },
      },
    ],
  },
  "tables-v2": { tables: [waitingTable(classic)] },
  "tables-v3": { group: CROWN },
  "tables-v7": {
    tables: [
      {
        rules: { operations: ["multiply"] },
        match: { phase: "playing", actions: { length: 5 } },
        givenBack: { 2: "taken" },
      },
    ],
    profile: {
      devices: named("Phone", "Laptop"),
      seats: { length: 1 },
      league: LEAGUE,
      school: SCHOOL,
      // It was handed over to the laptop, before that joined the profile.
      hasTry: true,
      games: [{ record: TIMES_GAME }],
      subscriptions: [{ endpoint: "http://127.0.0.1:8659/made-up", language: "de" }],
      pushKeys: { privateKey: expect.any(String) },
      screen: { invitation: expect.any(String) },
      isSignedOut: true,
    },
  },
};

/** Each sample's reader, which is given only its bytes, and what that must find. */
const SAMPLES = {
  "record-v1.json": [(bytes) => played(readRecord(bytes)), { ...KITCHEN_GAME, totals: [43, 6] }],
  "record-sums-v1.json": [
    readRecord,
    { players: [learner("Zoë")], hints: [7], actions: { 3: { workedOut: true, wrongTries: 2 } } },
  ],
  "record-totals-v1.json": [readRecord, { totalsOnly: [{}, {}] }],
  "record-operations-v1.json": [readRecord, TIMES_GAME],
  "sheet-v1.json": [
    (bytes) => sheetOf(readRecord(bytes)),
    { entries: [[5], [2], [1, 9], [4]].map((open) => ({ open })) },
  ],
  "sheet-scores-v1.json": [
    (bytes) => sheetOf(readRecord(bytes)),
    { entries: [{ column: 1, score: 12 }, { open: [] }, { column: 2, given: true, late: true }] },
  ],
  "proof-v1.json": [
    (bytes) => assertOk(checkProof(readRecord(bytes))),
    { rolls: 16, contributors: [0, 1] },
  ],
  "history-export-v1.json": [
    (bytes) => readExported(bytes, true).value.file,
    {
      games: FIVE_GAMES,
      extras: {
        daily: { "2026-03-06": { length: 11 } },
        bestScores: { classic: 34 },
        puzzles: { [PUZZLE]: 1772700000000 },
      },
      skipped: [],
    },
  ],
  "history-export-v1-people.json": [
    (bytes) => readExported(bytes, true).value.file,
    {
      people: [
        { id: 1, name: "Ada" },
        { id: 2, name: "美咲" },
      ],
      games: [
        { people: [1, null], changedAt: Date.UTC(2026, 2, 2, 8) },
        { people: [2, 1], ownSeat: 1 },
      ],
      extras: { ownName: "Ada" },
      skipped: [],
    },
  ],
  "group-export-v1.json": [groupExport, CROWN],
  "group-export-v2.json": [groupExport, LEAGUE],
  "group-export-v2-class.json": [groupExport, SCHOOL],
  "game-link-v1.txt": [
    async (bytes) => assertOk(await unpackRecord(linkData(bytes))),
    KITCHEN_GAME,
  ],
  "rules-link-v1.txt": [
    (bytes) => assertOk(rulesFromQuery(linkQuery(bytes))),
    { ...pub, tiles: 12, scoring: "digits" },
  ],
  "practice-link-v1.txt": [
    (bytes) => assertOk(practiceFromQuery(linkQuery(bytes))),
    { rules: { ...classic, tiles: 12, shut: "two" }, hints: false, ownDice: true },
  ],
  "practice-link-v1-level.txt": [
    (bytes) => assertOk(practiceFromQuery(linkQuery(bytes))),
    { rules: times, hints: false, ownDice: false },
  ],
  "explorer-link-v1-experiment.txt": [
    (bytes) => readExploration(linkData(bytes)),
    { view: "experiment", strategies: ["random", "score"], turns: 1000, seed: 2026 },
  ],
  "explorer-link-v1.txt": [
    (bytes) => readExploration(linkData(bytes)),
    { open: [1, 2, 3, 5, 6, 8], roll: [3, 5], goal: "shut", others: [pub, { tiles: 7 }] },
  ],
  "terminal-settings-v1.json": [terminalSettings, { pace: "fast" }],
  // Of the three games with dice, the first sample had judged two, and the second none.
  "history-database-v1.json": [historyDatabase, { games: FIVE_GAMES, unjudged: 1 }],
  "history-database-v2.json": [historyDatabase, { games: FIVE_GAMES, unjudged: 3 }],
  "history-database-v3-profile.json": [
    historyDatabase,
    {
      games: Array(3).fill({ record: { players: named("Ada") } }),
      profile: { version: 1, marks: { "best:classic": 42 } },
    },
  ],
  "history-database-v3.json": [
    historyDatabase,
    {
      games: [{ id: "night", record: { players: named("Ada Lovelace", "Ben") } }],
      outbox: [{ group: "GROUP-ID", change: { type: "entered", people: [7, 8] } }],
      links: [[{ group: "GROUP-ID", version: "first", people: { 1: 7, 2: 8 } }]],
    },
  ],
  ...Object.fromEntries(
    Object.entries(DATABASES).flatMap(([name, holds]) => [
      [`${name}.sqlite`, [(bytes) => sqliteFile(bytes, KEYS[`${name}.sqlite`]), holds]],
      [`${name}.sql`, [(bytes) => postgresDump(bytes, postgres, KEYS[`${name}.sql`]), holds]],
    ]),
  ),
  "local-storage-v1.json": [
    storageKeys,
    {
      game: { record: KITCHEN_GAME, picked: [1] },
      preferences: { sound: false, theme: "dark", pace: "fast", showShutChance: true },
      "set-up": { rules: classic, players: named("Zoë") },
      "best-scores": { classic: 3 },
    },
  ],
  "device-switch-v1.json": [
    storageKeys,
    {
      preferences: { theme: "light", pace: "slow" },
      game: { record: { players: [learner("Ada"), learner("Ben", false), { bot: "greedy" }] } },
      "set-up": { players: [learner("Ada"), learner("")] },
      learners: [learner("You"), learner("Ada"), learner("Ben", false), learner("Cy")],
    },
  ],
  "online-storage-v1.json": [
    storageKeys,
    {
      tables: [{ ...SEAT, diceNotes: [{ rolls: "35 66 ", contradiction: null }] }],
      "table-set-up": { name: "Ada", rules: { ...classic, tiles: 12 }, turnSeconds: 60 },
    },
  ],
  "dice-faults-v1.json": [
    storageKeys,
    { tables: [{ ...SEAT, diceNotes: [WRONG_ROLL, { contradiction: { code: "wrong-seed" } }] }] },
  ],
  "storage-v2.json": [
    storageKeys,
    { preferences: { theme: "light" }, tables: [{ ...SEAT, diceNotes: [WRONG_ROLL] }] },
  ],
  "storage-v2-learning.json": [
    storageKeys,
    {
      game: { record: { rules: times }, tally: [{ name: "Ada", wins: 1 }, { wins: 0 }] },
      workings: { 0: { rolls: { "0:3,4": { found: 0, slips: 1, missed: ["multiply"] } } } },
      "set-up": { rules: times },
      "table-set-up": { rules: { operations: ["multiply"] } },
      tables: [{ seen: { match: 3, actions: 5 } }],
      groups: Array(2).fill({ role: "organiser", kept: { key: expect.any(String) } }),
      puzzles: {
        "lesson,highest,9,any,optional,low-tiles,sum,score,511,64+33+18+12+11": 1798689339726,
      },
    },
  ],
  "ledger-storage-v1.json": [
    storageKeys,
    {
      game: { group: { id: "GROUP-ID", people: { ADA: 7, BEN: 8 } } },
      unsaved: [{ id: "night", change: "first", record: { players: named("Ada", "Ben") } }],
      "own-person": { name: "Ada" },
    },
  ],
  "players-v1.json": [
    storageKeys,
    {
      players: named("Ada Lovelace", "Zoë", "ليلى"),
    },
  ],
  "work-it-out-storage-v1.json": [
    storageKeys,
    {
      learners: [{ ...learner("Zoë"), hints: false }],
      workings: [{ game: "kept", rolls: { "0:3,5": { isAdded: true, wrongTries: 2 } } }],
    },
  ],
  "group-storage-v1.json": [
    storageAndDatabase,
    {
      groups: [{ name: "The Office", key: "MEMBER-KEY", person: 1, roster: named("Ada", "Ben") }],
      database: {
        outbox: [
          { group: "GROUP-ID", change: { record: { actions: [{ open: [2] }, { open: [7] }] } } },
        ],
      },
      game: { mode: "real-box", group: { id: "GROUP-ID" } },
    },
  ],
  "daily-v1.json": [
    storageKey("daily"),
    {
      daily: {
        tries: { "2026-03-08": { actions: [{ roll: [3, 5] }, { shut: [8] }, { roll: [3, 4] }] } },
      },
      unsaved: [
        { id: "daily-2026-03-07", record: { daily: "2026-03-07", actions: { length: 9 } } },
      ],
    },
  ],
  "daily-v2.json": [
    storageKeys,
    { daily: { tries: { "2026-03-08": { credits: [{ group: "GROUP-ID", person: 1 }] } } } },
  ],
  // The first match had ended, but had not reached History.
  "online-storage-v2.json": [
    storageKeys,
    { tables: [{ finished: ["2".repeat(64)], toldUpTo: 3 }] },
  ],
  "online-storage-v3.json": [
    storageKeys,
    { tables: [{ ...SEAT, finished: ["1".repeat(64)], own: { id: 1, name: "Ada" } }] },
  ],
  "online-storage-v4.json": [
    storageKeys,
    {
      tables: [{ code: "KFX3M7", isKept: true }],
      groups: [{ kept: { key: expect.any(String) } }],
      "forgotten-groups": ["OTHER-GROUP-ID"],
    },
  ],
  "puzzles-v1.json": [storageKey("puzzles"), { puzzles: { [PUZZLE]: 1798166400000 } }],
  "corrections-v1.json": [
    storageKey("corrections"),
    {
      corrections: {
        "group 1": { seen: "first", record: { actions: [{ open: [3] }] }, people: [1, 2] },
      },
    },
  ],
  "imports-v1.json": [storageKey("imports"), { imports: [{ games: 3, joined: [1, 2] }] }],
  "invitation-v1.json": [storageKey("invitation"), { invitation: "0123456789abcdef".repeat(2) }],
  "keep-history-v1.json": [
    storageKey("keep-history"),
    { "keep-history": { agreed: "0123456789abcdef" } },
  ],
  "language-v1.json": [storageKey("language"), { language: "de" }],
  "loan-v1.json": [storageKey("loan"), { loan: { pin: "2468", person: 2 } }],
  "last-export-v1.json": [storageKey("last-export"), { "last-export": 1772600000000 }],
};

test("each sample has a reader here, and a line in the manual", () => {
  expect(Object.keys(SAMPLES).sort()).toEqual(FILES.toSorted());
  expect(FILES.filter((file) => !MANUAL.includes(`\`${file}\``))).toEqual([]);
});

const openable = Object.entries(SAMPLES).filter(([file]) => withPostgres || !file.endsWith(".sql"));
describe.each(openable)("%s", (file, [open, holds]) => {
  const check = async (bytes) => expect(await open(bytes)).toMatchObject(holds);

  test("opens with what it holds", () => check(readFileSync(join(FORMATS, file))));
  test("is missed if it is empty", () => expect(check(Buffer.from("{}"))).rejects.toThrow());
});

test("each key in localStorage has a checked sample of every version, and a line in the manual", async () => {
  const keys = Object.keys(await pageValues({}));
  expect(keys).toContain("game");
  const versionsIn = (file, key) => {
    if (!(key in SAMPLES[file][1]) || !file.endsWith(".json")) return [];
    const json = JSON.parse(readFileSync(join(FORMATS, file), "utf8"));
    const value = "data" in json ? json : json[`shut-the-box.${key}`];
    return value ? [(typeof value === "string" ? JSON.parse(value) : value).version] : [];
  };
  for (const key of keys) {
    const versions = new Set(FILES.flatMap((file) => versionsIn(file, key)));
    expect(versions.size, key).toBe(presentVersion(key));
    expect(MANUAL).toContain(`| \`${key}\` `);
  }
});
