import { type GameRecord, writeRecord } from "../../record/record.js";
import { onlyAdds } from "../../rules/box/operations.js";
import { parseChoice } from "../../rules/unchecked.js";
import { GOALS } from "../../solver/goal.js";
import { unwrap } from "../../text/problems.js";
import { describeRule } from "../../text/rules.js";
import { rulesTitle } from "../../text/rules-title.js";
import { sentences } from "../../text/say.js";
import { colour } from "../io/colour.js";
import { reportFailure } from "../io/failure.js";
import { writeOwnFile } from "../io/own-files.js";
import { plainText } from "../io/plain-text.js";
import { tell } from "../io/prose.js";
import { resultLine, scoreSheet } from "../io/score-sheet.js";
import { Keyboard } from "../play/keyboard.js";
import { playOn } from "../play/loop.js";
import { parsePace, rememberedPace, rememberPace } from "../play/pace.js";
import { SaveFile } from "../play/save-file.js";
import { recordFromFlags, resumedRecord, type SetUpFlags } from "../play/set-up.js";
import { TerminalGame } from "../play/terminal-game.js";

interface PlayFlags extends SetUpFlags {
  readonly save?: string;
  readonly pace?: string;
  readonly goal?: string;
  readonly plain?: boolean;
}

function greet(terminal: TerminalGame, keyboard: Keyboard, resumed: boolean): void {
  const { rules, outcome } = terminal.game;
  console.log(colour.bold(`Shut the Box · ${rulesTitle(rules)}`));
  if (outcome) {
    console.log("This game is over. To start another, save to a new file.");
    return;
  }
  const hasBots = terminal.record.players.some(({ bot }) => bot);
  const skip = hasBots && keyboard.attended ? "\nEnter skips a computer’s turn." : "";
  const totals = !onlyAdds(rules) && describeRule("operations", rules);
  tell(sentences(describeRule("shut", rules), totals, describeRule("scoring", rules)));
  tell(colour.dim(`Type hint, undo, score, quit or help at any prompt.${skip}`));
  if (resumed) console.log("Resuming the saved game.");
  terminal.announceTurn();
  terminal.showPosition();
}

/** Keeps a game that has no file. If even that fails, the record is printed rather than lost. */
function rescue(record: GameRecord): string | undefined {
  const time = new Date().toISOString().replace(/[:.]/g, "-");
  try {
    return writeOwnFile("data", `game-${time}.json`, writeRecord(record));
  } catch {
    console.log(`The game could not be saved. Copy this into a file:\n${JSON.stringify(record)}`);
    return undefined;
  }
}

function signOff({ progress, game, names }: TerminalGame, path?: string): void {
  console.log(`\n${scoreSheet(progress)}`);
  tell(resultLine(game, names));
  if (path === undefined) return;
  const file = /^[\w./\\:-]+$/.test(path) ? path : `"${plainText(path)}"`;
  const [verb, command] = game.outcome ? ["Review", "review"] : ["Resume", "play --save"];
  console.log(`${verb} it with: shut-the-box ${command} ${file}`);
}

export async function playCommand(flags: PlayFlags): Promise<void> {
  const pace = flags.pace === undefined ? rememberedPace() : parsePace("--pace", flags.pace);
  const goal = unwrap(parseChoice("--goal", GOALS, flags.goal ?? "win"));
  let file = flags.save === undefined ? undefined : new SaveFile(flags.save);
  const saved = await file?.read();
  const record = file && saved ? resumedRecord(saved, file.path, flags) : recordFromFlags(flags);
  // A file that cannot be written is better found before the first roll.
  if (!saved) file?.write(record);

  const terminal = new TerminalGame(record, { pace, goal, plain: flags.plain === true });
  let kept = record;
  const keep = (): void => {
    if (terminal.record !== kept) file?.write(terminal.record);
    kept = terminal.record;
  };
  const keyboard = new Keyboard();
  if (flags.pace !== undefined && keyboard.attended) rememberPace(pace);
  let failed = false;
  try {
    greet(terminal, keyboard, saved !== undefined);
    await playOn(terminal, keyboard, keep);
    keep();
  } catch (error) {
    reportFailure(error);
    file = undefined;
    failed = true;
  }
  // A script that reaches the end of its input can be run again, so it leaves no file behind.
  const worthKeeping = process.stdin.isTTY || keyboard.interrupted || failed;
  const begun = terminal.record.actions.length > 0;
  const path = file?.path ?? (worthKeeping && begun ? rescue(terminal.record) : undefined);
  keyboard.close();
  signOff(terminal, path);
}
