import type { Command } from "commander";
import type { SeatFlag } from "../play/set-up.js";
import { examples } from "./examples.js";
import { withRuleFlags } from "./rule-flags.js";

function addPlay(program: Command): void {
  const seats: SeatFlag[] = [];
  const play = program
    .command("play")
    .description("play a match in the terminal")
    .option("--players <names>", "people by name (Ada,Ben) or by number")
    .option("--bot <level>", "a computer: random, casual, greedy or perfect")
    .option("--watch", "leave the match to the computers")
    .option("--pace <pace>", "how fast computers play: slow, normal, fast or instant")
    .option("--goal <goal>", "what hints aim for: win (default), score or shut")
    .option("--seed <text>", "the same seed gives the same dice")
    .option("--save <file>", "keep the game in a file, and resume it if the file exists")
    .option("--plain", "words in place of the drawn box, for screen readers")
    .on("option:players", (players: string) => seats.push({ players }))
    .on("option:bot", (bot: string) => seats.push({ bot }))
    .addHelpText("after", "\nRepeat --players and --bot at will: their order is the seating.")
    .addHelpText(
      "after",
      examples(
        "play",
        "play --players Ada,Ben --preset pub --save pub.json",
        "play --bot perfect --players Ada --tiles 12",
        "play --watch --bot greedy --bot perfect --seed 7",
      ),
    )
    .action(async (flags) =>
      (await import("../commands/play.js")).playCommand({ ...flags, seats }),
    );
  withRuleFlags(play);
}

/** Declares the commands that play and read games. */
export function addGameCommands(program: Command): void {
  addPlay(program);

  program
    .command("replay")
    .description("referee game records")
    .argument("<file...>", "game records; - is standard input")
    .option("--json", "print a line of JSON for each file")
    .addHelpText("after", examples("replay game.json", "replay game.json --json"))
    .action(async (files, flags) =>
      (await import("../commands/replay.js")).replayCommand(files, flags),
    );

  program
    .command("review")
    .description("split a game's result into luck and errors")
    .argument("<file>", "a game record; - is standard input")
    .option("--goal <goal>", "what to judge by: win (default), score or shut")
    .option("--all", "list every roll and decision, not only the errors")
    .option("--json", "print one line of JSON")
    .addHelpText("after", examples("review game.json", "review game.json --goal score --all"))
    .action(async (file, flags) =>
      (await import("../commands/review.js")).reviewCommand(file, flags),
    );
}
