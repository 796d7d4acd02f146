import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchFolder, shutTheBox } from "../../test-support/command.js";

test.each([[[]], [["--help"]], [["help", "play"]], [["review", "-h"]]])(
  "%j prints help with examples",
  (args) => {
    const { status, stdout } = shutTheBox(args);
    expect([status, stdout]).toEqual([0, expect.stringContaining("Examples:\n  shut-the-box ")]);
  },
);

test("--version prints the package's version", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(shutTheBox(["--version"]).stdout).toBe(`${version}\n`);
});

test.each([
  ["paly", "unknown command 'paly' (Did you mean play?)"],
  ["help paly", "unknown command 'paly'"],
  ["replay", "missing required argument 'file'"],
  ["play --tile 9", "unknown option '--tile'"],
  ["play --tiles", "argument missing"],
  ["play \u001b[2J", "too many arguments"],
  ["play --tiles 13", "--tiles must be a whole number from 6 to 12, not 13"],
  ["play --tiles １３", "from 6 to 12, not 13"],
  ["advise --open , --roll 1", "--open needs at least one tile"],
  ["play --players 花子、、太郎", "player 2: a name needs"],
  ["play --players 41", "1 to 40 players, not 41"],
  ["play --players Ada,,Ben", "player 2: a name needs"],
  ["play --bot clever", '--bot must be random, casual, greedy or perfect, not "clever"'],
  ["play --pace warp", "--pace must be"],
  ["play --watch", "--watch is for computers alone"],
  ["play --preset pub", "a pot needs at least 2 players"],
  ["play --save .", "not an ordinary file"],
  ["play --save no/such.json", "cannot write no/such.json: no such file or folder"],
  ["review none.json", "none.json: no such file"],
  ["review - --goal fun", "--goal must be"],
])("%s gets one line that names the cause", (line, cause) => {
  const { status, stdout, stderr } = shutTheBox(line.split(" "), { cwd: scratchFolder() });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^error: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
});
