import { Command } from "commander";
import { reportFailure } from "../io/failure.js";
import { examples } from "./examples.js";

const EXAMPLES = examples(
  "play",
  "play --players Ada,Ben --bot perfect --preset knockout",
  "review game.json",
  "advise --open 1-9 --roll 3,5",
  "odds --players 4",
  "serve",
  "help play",
);

/** The command without its subcommands, which inherit its way of reporting bad input. */
export function createProgram(version: string): Command {
  return new Command("shut-the-box")
    .description("Play, referee and solve Shut the Box by every common rule.")
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand(false)
    .addHelpText("after", EXAMPLES)
    .configureOutput({
      // The parser puts its suggestion on a second line, and quotes arguments as they are.
      outputError: (text) => reportFailure(text.replace(/^error: |\n$/g, "").replace("\n(", " (")),
    });
}

/** Stands in for the parser's own `help`, which answers an unknown name without saying so. */
export function addHelpCommand(program: Command): void {
  program
    .command("help")
    .description("print the help of a command")
    .argument("[command]", "the command to explain")
    .action((name?: string) => {
      const command = name ? program.commands.find((each) => each.name() === name) : program;
      if (!command) throw new Error(`unknown command '${name}'`);
      command.outputHelp();
    });
}
