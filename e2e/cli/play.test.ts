import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  lstatSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { legalMoves, readRecord, replay } from "../../src/index.js";
import { BIN, ROOT, scratchFolder, shutTheBox } from "../../test-support/command.js";

let folder = "";
beforeEach(() => {
  folder = scratchFolder();
});

const at = () => ({
  cwd: folder,
  env: { ...process.env, HOME: folder, XDG_DATA_HOME: "", XDG_CONFIG_HOME: "" },
});
const play = (args: string, input = "") =>
  shutTheBox(["play", ...args.split(" ").filter(Boolean)], { ...at(), input });
const saved = (name = "game.json") => readRecord(readFileSync(join(folder, name)));
const save = (actions, rules = {}, players = [{ name: "Ada" }]) =>
  writeFileSync(join(folder, "game.json"), JSON.stringify({ version: 1, rules, players, actions }));

/** A running game, and a way to wait until it has printed something. */
function start(args: string) {
  const child = spawn(process.execPath, [BIN, "play", ...args.split(" ")], at());
  const seen = { text: "" };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      seen.text += chunk;
    });
  }
  const printed = (pattern) => expect.poll(() => seen.text, { timeout: 30_000 }).toMatch(pattern);
  return { child, seen, printed };
}

const LOW_BOX = [
  [6, 3],
  [6, 2],
  [6, 1],
].flatMap((roll) => [{ roll }, { shut: [roll[0] + roll[1]] }]);

describe("entries", () => {
  test("an illegal one is explained and asked for again", () => {
    save([{ roll: [1, 1] }, { shut: [2] }, { roll: [3, 5] }]);
    const { stdout, status } = play("--save game.json", "2 6\n1 3\n13\nroll\nboo\n４＋４\n3+5\r\n");
    for (const cause of [
      "Tile 2 is already shut. You can shut 8, 1+7, 3+5 or 1+3+4.",
      "1 + 3 makes 4, but the roll is 8.",
      "There is no tile 13",
      "Tiles must be shut for the roll",
      '"boo" is not a move',
      "Tile 4 is repeated",
    ]) {
      expect(stdout).toContain(cause);
    }
    expect(status).toBe(0);
    expect(saved().actions.slice(3)).toEqual([{ shut: [3, 5] }]);
  });

  test("a shut can be undone until the next roll, and a roll never", () => {
    save([{ roll: [3, 5] }]);
    const { stdout } = play("--save game.json", "undo\n8\nundo\n1 7\n");
    expect(stdout.match(/can be undone/g)).toHaveLength(1);
    expect(saved().actions).toEqual([{ roll: [3, 5] }, { shut: [1, 7] }]);
  });

  test("the number of dice is asked for only where it is a choice", () => {
    expect(play("", "1\n").stdout).toContain("One die is allowed only when");
    save(LOW_BOX);
    expect(play("--save game.json", "\n1\n").stdout).toContain("Type 1 for one die");
    expect(saved().actions.at(-1).roll).toHaveLength(1);
    save(LOW_BOX, { oneDie: "automatic" });
    play("--save game.json", "\n");
    expect(saved().actions.at(-1).roll).toHaveLength(1);
  });

  test("the last tile shuts the box and ends the match", () => {
    const rolls = [
      [6, 6],
      [3, 3],
      [1, 2],
    ];
    const shuts = [[3, 4, 5], [6]];
    save(
      rolls.flatMap((roll, index) =>
        shuts[index] ? [{ roll }, { shut: shuts[index] }] : { roll },
      ),
      { tiles: 6 },
    );
    const { stdout } = play("--save game.json", "\n");
    expect(stdout).toContain("Ada shut the box!");
    expect(play("--save game.json").stdout).toContain("This game is over");
  });

  test("a hint is given on request, and noted in the record", () => {
    save([{ roll: [3, 5] }]);
    const { stdout } = play("--save game.json", "hint\nhint shut\nchances\nscore\nrules\nhelp\n");
    expect(stdout).toContain("Shut 8 rather than 1 and 7.");
    expect(saved().hints).toEqual([1]);
  });

  test.each([
    ["Ann,\u200b", "player 2: a name needs at least 1 character that can be seen"],
    ["Ann,ann", 'player 2: the name "ann" is taken'],
  ])("the names %j are refused", (names, cause) => {
    const { status, stderr } = play(`--players ${names}`, "\n");
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  });

  test("names cannot drive the terminal, and a pipe gets no colour", () => {
    const players = [{ name: "\u001b[2JAda" }, { name: "Ben" }];
    writeFileSync(join(folder, "game.json"), JSON.stringify({ version: 1, players, actions: [] }));
    const { stdout } = play("--save game.json", "\u001b[31m\n");
    expect(stdout).toContain("\\u001b[2JAda’s turn");
    expect(stdout).not.toContain("\u001b");
  });
});

describe("computers", () => {
  test.each(["classic", "race", "knockout", "pub", "jackpot", "digits"])(
    "of every level finish a %s match",
    (preset) => {
      const bots = "--bot random --bot casual --bot greedy --bot perfect";
      const { status } = play(`--watch ${bots} --preset ${preset} --seed 3 --save game.json`);
      expect(status).toBe(0);
      expect(replay(saved()).outcome).not.toBeNull();
    },
  );

  test("sit where the flags put them, and play until a person is to act", () => {
    play("--bot greedy --players Ada --bot greedy --no-shut-wins --save game.json");
    expect(saved().players.map(({ name }) => name)).toEqual(["Greedy bot", "Ada", "Greedy bot 2"]);
    expect(replay(saved()).seat).toBe(1);
  });

  test("keep the pace that was last set", () => {
    play("", "pace slow\n");
    expect(play("", "pace\n").stdout).toContain("The pace is slow.");
    const file = readdirSync(folder, { recursive: true }).find((name) =>
      /terminal.json$/.test(name),
    );
    copyFileSync(join(ROOT, "fixtures/formats/terminal-settings-v1.json"), join(folder, file));
    expect(play("", "pace\n").stdout).toContain("The pace is fast.");
  });
});

describe("saving", () => {
  test("a seeded game has the same dice however often it is stopped", () => {
    const flags = "--bot casual --seed 7 --tiles 6 --one-die never";
    const entries: string[] = [];
    play(`${flags} --save game.json`);
    for (let game = replay(saved()); !game.outcome; game = replay(saved())) {
      entries.push(game.roll ? `${legalMoves(game)[0].join(" ")}\n` : "\n");
      play("--save game.json", entries.at(-1));
    }
    play(`${flags} --save whole.json`, entries.join(""));
    expect(saved("whole.json")).toEqual(saved());
    expect(readdirSync(folder).sort()).toEqual(["game.json", "whole.json"]);
  });

  test("Ctrl-C keeps a game that has no file, and says how to resume it", async () => {
    const { child, seen, printed } = start("--seed 1");
    child.stdin.write("\n");
    await printed(/Shut.* > $/);
    child.kill("SIGINT");
    await once(child, "close");
    const [, path] = /--save "?([^"\n]+)/.exec(seen.text);
    expect(readRecord(readFileSync(path)).actions).toHaveLength(1);
  });

  test("a killed game has its last action in the file", async () => {
    const { child, printed } = start("--save game.json");
    child.stdin.write("\n");
    await printed(/Shut.* > $/);
    child.kill("SIGKILL");
    await once(child, "close");
    expect(saved().actions).toHaveLength(1);
  });

  test("two games on one file do not overwrite each other", async () => {
    const { child, seen, printed } = start("--save game.json");
    await printed(/roll > $/);
    save(LOW_BOX);
    child.stdin.write("\n");
    expect(await once(child, "close")).toEqual([1, null]);
    expect(seen.text).toMatch(/another program changed it/);
    expect(seen.text).toMatch(/Resume it with.*game-20/);
    expect(saved().actions).toEqual(LOW_BOX);
  });

  test("unknown fields survive, and so does a link to the file", () => {
    const record = { version: 1, players: [{ name: "Ada", hat: 1 }], actions: [], note: "pub" };
    writeFileSync(join(folder, "real.json"), JSON.stringify(record));
    symlinkSync("real.json", join(folder, "game.json"));
    play("--save game.json", "\n");
    expect(saved("real.json")).toMatchObject({ ...record, actions: [{}] });
    expect(lstatSync(join(folder, "game.json")).isSymbolicLink()).toBe(true);
  });

  test.each([
    ["{", "", "not valid JSON"],
    ['{"version":1,"players":[{"name":"A"}],"actions":[]}', "--tiles 12", "tiles 9, not 12"],
    ['{"version":1,"players":[{"name":"A"}],"actions":[]}', "--players B", "other players"],
    ['{"version":1,"players":[{"name":"A"}],"actions":[],"seed":1}', "--seed 2", "another seed"],
  ])("%s %s is refused and left untouched", (text, flags, cause) => {
    writeFileSync(join(folder, "game.json"), text);
    const { status, stderr } = play(`--save game.json ${flags}`, "\n");
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
    expect(readFileSync(join(folder, "game.json"), "utf8")).toBe(text);
  });
});
