// A user's own strategy as a play, with every answer checked.
import { likelierDice } from "../bots/levels.js";
import { typedTiles } from "../record/typed-lists.js";
import type { DiceCount, Roll } from "../rules/box/dice.js";
import { checkShut } from "../rules/box/moves.js";
import { type TileSet, type Tiles, tilesOf } from "../rules/box/tiles.js";
import type { Problem } from "../rules/problems.js";
import { fail, ok, type Result } from "../rules/result.js";
import type { Rules } from "../rules/settings.js";
import { isWholeIn, parseList, quote } from "../rules/unchecked.js";
import type { Play } from "../solver/evaluate.js";
import { describeProblem, GameError } from "../text/problems.js";

/** Picks the tiles to shut. `moves` are the legal ones, highest tiles first, and never none. */
export type MoveChooser = (choice: {
  readonly rules: Rules;
  readonly open: Tiles;
  readonly roll: Roll;
  readonly moves: readonly Tiles[];
}) => Tiles;

/** Picks one die or two. It is asked only where the rules give the choice. */
export type DiceChooser = (choice: { readonly rules: Rules; readonly open: Tiles }) => DiceCount;

/** Asking twice shows up a strategy that uses chance or a memory. */
export type Asking = "once" | "twice";

interface Question<Answer> {
  readonly open: TileSet;
  readonly roll?: Roll;
  ask(): Result<Answer>;
  written(answer: Answer): string;
}

function refusal<Answer>(
  { open, roll }: Question<Answer>,
  problem: Problem,
  cause = describeProblem(problem),
): GameError {
  const dice = roll ? `; dice: ${roll.join(" ")}` : "";
  const message = `${cause} (open: ${typedTiles(tilesOf(open))}${dice})`;
  return Object.assign(new GameError(problem), { message });
}

function answerTo<Answer>(question: Question<Answer>, asking: Asking): Answer {
  const answer = question.ask();
  if (!answer.ok) throw refusal(question, answer.error);
  const again = asking === "twice" ? answerTo(question, "once") : answer.value;
  if (again === answer.value) return again;
  const [first, second] = [answer.value, again].map(question.written);
  throw refusal(
    question,
    { code: "bad-choice", field: "a strategy’s second answer", found: second, choices: [first] },
    "a strategy that uses chance or a memory has no exact figures, so use the library’s simulate(): " +
      `this one chose ${first} and then ${second} in the same position`,
  );
}

function checkDice(count: unknown): Result<number> {
  if (isWholeIn(count, 1, 2)) return ok(count);
  const field = "a strategy’s dice";
  return fail({ code: "bad-choice", field, found: quote(count), choices: ["1", "2"] });
}

export function ownPlay(rules: Rules, asking: Asking, move: MoveChooser, dice?: DiceChooser): Play {
  return {
    oneDieChance(open) {
      const ask = (): Result<number> =>
        checkDice(dice ? dice({ rules, open: tilesOf(open) }) : likelierDice(rules, open));
      const written = (count: number): string => (count === 1 ? "one die" : "two dice");
      return Number(answerTo({ open, ask, written }, asking) === 1);
    },
    moveChances(open, roll, sets) {
      function ask(): Result<TileSet> {
        const choice = { rules, open: tilesOf(open), roll: [...roll], moves: sets.map(tilesOf) };
        const tiles = parseList("a strategy’s move", move(choice));
        return tiles.ok ? checkShut(rules, open, roll, tiles.value) : tiles;
      }
      const written = (set: TileSet): string => typedTiles(tilesOf(set), "+");
      const chosen = answerTo({ open, roll, ask, written }, asking);
      return sets.map((set) => Number(set === chosen));
    },
  };
}
