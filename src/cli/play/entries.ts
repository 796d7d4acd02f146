import { parseTileList, typedTiles } from "../../record/typed-lists.js";
import { checkRollOn, offeredDice } from "../../rules/box/moves.js";
import { setOf, tilesOf } from "../../rules/box/tiles.js";
import { legalDice, legalMoves } from "../../rules/game.js";
import type { Game } from "../../rules/state.js";
import { parseChoice, quote } from "../../rules/unchecked.js";
import { GOALS } from "../../solver/goal.js";
import { GameError, unwrap } from "../../text/problems.js";
import { describeRules } from "../../text/rules.js";
import { listOf } from "../../text/words.js";
import { colour } from "../io/colour.js";
import { sentence } from "../io/english.js";
import { plainText } from "../io/plain-text.js";
import { tell } from "../io/prose.js";
import { scoreSheet } from "../io/score-sheet.js";
import { table } from "../io/table.js";
import { showChances, showHint } from "./advice.js";
import { parsePace, rememberPace } from "./pace.js";
import type { TerminalGame } from "./terminal-game.js";

/** A word that a player can type instead of a move. Its first letter will do, if it is the first. */
interface Word {
  readonly name: string;
  readonly help: string;
  readonly run: (terminal: TerminalGame, argument: string) => void | Promise<void>;
}

function objection(text: string): void {
  tell(colour.red(plainText(text)));
}

/** A product can have a hundred moves, which would bury the reason for a refusal. */
const MOST_MOVES_UNASKED = 20;

function movesInWords(game: Game): string {
  const moves = legalMoves(game).map((tiles) => typedTiles(tiles, "+"));
  return `You can shut ${listOf(moves, "or")}.`;
}

const WORDS: readonly Word[] = [
  {
    name: "undo",
    help: "take back a shut, until the next roll",
    run: (terminal) => {
      if (!terminal.undo()) objection("Only a person’s shut can be undone, until the next roll.");
    },
  },
  {
    name: "hint",
    help: `the best choice, and why; hint ${GOALS.join("|")} sets the goal`,
    run: (terminal, goal) => {
      if (goal) terminal.preferences.goal = unwrap(parseChoice("the goal", GOALS, goal));
      return showHint(terminal);
    },
  },
  {
    name: "moves",
    help: "every set of tiles that fits the roll",
    run: ({ game }) => (game.roll ? tell(movesInWords(game)) : objection("Roll first.")),
  },
  { name: "chances", help: "of a dead roll, of shutting the box, of winning", run: showChances },
  { name: "box", help: "show the box again", run: (terminal) => terminal.showPosition() },
  {
    name: "score",
    help: "the score sheet",
    run: ({ progress }) => console.log(scoreSheet(progress)),
  },
  {
    name: "rules",
    help: "the rules in force",
    run: ({ game }) => console.log(describeRules(game.rules).join("\n")),
  },
  {
    name: "pace",
    help: "how fast computers play: pace slow|normal|fast|instant",
    run: ({ preferences }, pace) => {
      if (pace) preferences.pace = parsePace("the pace", pace);
      const forgotten = pace !== "" && !rememberPace(preferences.pace);
      console.log(`The pace is ${preferences.pace}${forgotten ? ", for this game only" : ""}.`);
    },
  },
  { name: "help", help: "this list", run: showHelp },
];

function showHelp(): void {
  const rows = [
    ["Enter", "roll, or shut the only tiles that fit; skip a computer’s turn"],
    ["1, 2", "roll one die or two, where there is a choice"],
    ["3 5", "shut these tiles; 3,5 and 3+5 do too, and b5 is a back tile"],
    ...WORDS.map(({ name, help }) => [name, help]),
    ["quit", "stop, as Ctrl-C does; the game is kept"],
  ];
  console.log(table([{ title: "" }, { title: "" }], rows));
}

export function promptFor(game: Game): string {
  if (game.roll) {
    const moves = legalMoves(game);
    return moves.length === 1
      ? `Shut (Enter for ${typedTiles(moves[0], "+")}) > `
      : "Shut which tiles? > ";
  }
  const [first, second] = offeredDice(game.rules, setOf(game.open));
  if (second) return `Open: ${typedTiles(game.open)}. Roll 1 die or 2? > `;
  return `Enter to roll${first === 1 ? " one die" : ""} > `;
}

async function roll(terminal: TerminalGame, count: string): Promise<void> {
  const { rules, open } = terminal.game;
  const offered = offeredDice(rules, setOf(open));
  if (count === "" && offered.length > 1) return objection("Type 1 for one die, or 2 for two.");
  if (!["", "1", "2"].includes(count)) throw new GameError({ code: "must-roll" });
  const dice = count === "" ? offered[0] : count === "1" ? 1 : 2;
  unwrap(checkRollOn(rules, setOf(open), Array(dice).fill(1)));
  if (!offered.includes(dice) && legalDice(terminal.game).includes(dice)) {
    return objection(`No roll of ${dice === 1 ? "one die" : "two dice"} could fit.`);
  }
  return terminal.act(terminal.nextRoll(dice));
}

function shut(terminal: TerminalGame, text: string): Promise<void> {
  const { game } = terminal;
  const moves = legalMoves(game);
  if (text === "" && moves.length === 1) return terminal.act({ shut: moves[0] });
  return terminal.act({ shut: tilesOf(unwrap(parseTileList(text, game.rules))) });
}

async function obey(terminal: TerminalGame, entry: string): Promise<void> {
  // A back tile such as b9 is a move, and not the word "box".
  const [, first = "", rest = ""] = /^((?!b\d)[a-z?]*|)\s*(.*)$/s.exec(entry) ?? [];
  const { game } = terminal;
  if (first === "r" || first === "roll") {
    if (game.roll) throw new GameError({ code: "must-shut", roll: game.roll });
    return roll(terminal, rest);
  }
  if (first === "" || first === "shut") {
    if (game.roll) return shut(terminal, rest);
    if (first === "shut") throw new GameError({ code: "must-roll" });
    return roll(terminal, rest);
  }
  const wanted = first === "?" ? "help" : first;
  const word = WORDS.find(({ name }) => name === wanted || name[0] === wanted);
  if (word) return word.run(terminal, rest);
  return objection(`${quote(entry)} is not a move. Type help for a list.`);
}

function normalised(line: string): string {
  return line.normalize("NFKC").trim().toLowerCase();
}

export function meansQuit(line: string): boolean {
  return ["q", "quit", "exit"].includes(normalised(line));
}

/** Whether a line typed during a computer's turn asks for another pace. */
export function meansPace(line: string): boolean {
  return /^p(ace)?\b/.test(normalised(line));
}

/** Does what a line asks for, or explains why it cannot be done. */
export async function takeEntry(terminal: TerminalGame, line: string): Promise<void> {
  try {
    await obey(terminal, normalised(line));
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const { game } = terminal;
    const aboutTiles = game.roll && error.problem.code !== "bad-choice";
    const areMany = legalMoves(game).length > MOST_MOVES_UNASKED;
    const moves = aboutTiles && (areMany ? "Type moves for all that fit." : movesInWords(game));
    objection([sentence(error.message), moves].filter(Boolean).join(" "));
  }
}
