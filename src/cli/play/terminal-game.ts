import { type Progress, replayProgress, step } from "../../record/progress.js";
import { type GameRecord, takenBack, withHint } from "../../record/record.js";
import { type DiceCount, rollDice } from "../../rules/box/dice.js";
import type { Tiles } from "../../rules/box/tiles.js";
import { hasPassed } from "../../rules/match.js";
import type { Action, Game } from "../../rules/state.js";
import type { Goal } from "../../solver/goal.js";
import { describeRoll, describeShut, describeTurnEnd } from "../../text/narration.js";
import { describeTurnEffects } from "../../text/outcome.js";
import { unwrap } from "../../text/problems.js";
import { colour, onScreen } from "../io/colour.js";
import { tell, thinking } from "../io/prose.js";
import { describeBoxes, printableNames, scoreSheet, turnHeading } from "../io/score-sheet.js";
import { randomFor } from "./chance.js";
import { describeScene, drawScene, type Scene } from "./drawing.js";
import type { BotPace } from "./pace.js";

export interface Preferences {
  pace: BotPace;
  /** What hints aim for. */
  goal: Goal;
  /** Words in place of the drawn box. */
  readonly plain: boolean;
}

/** A match as it is played in a terminal: its record, its position, and the telling of it. */
export class TerminalGame {
  progress: Progress;
  readonly names: readonly string[];
  readonly preferences: Preferences;
  #record: GameRecord;
  /** The record's own list, which grows in place: a match of computers can be very long. */
  #actions: Action[];

  constructor(record: GameRecord, preferences: Preferences) {
    this.#record = record;
    this.#actions = [...record.actions];
    this.progress = replayProgress(record);
    this.names = printableNames(record);
    this.preferences = preferences;
  }

  /** A new object after every change, which is good only until the next. */
  get record(): GameRecord {
    return this.#record;
  }

  get game(): Game {
    return this.progress.game;
  }

  /** Whether the box is drawn, rather than told in words. */
  get drawn(): boolean {
    return onScreen && !this.preferences.plain;
  }

  /** Asks the solver. A screen reader is spared the passing note that it is at work. */
  think<T>(work: () => T): T {
    return this.drawn ? thinking(work) : work();
  }

  #show(scene: Omit<Scene, "size">): void {
    const whole = { ...scene, size: this.game.rules.tiles, rows: this.game.rules.rows };
    console.log(this.drawn ? drawScene(whole, process.stdout.columns || 80) : describeScene(whole));
  }

  /** Shows the box as it stands, and says what was rolled. */
  showPosition(marked?: Tiles): void {
    const { rules, seat, open, roll } = this.game;
    this.#show({ open, roll, marked });
    if (roll && !marked) console.log(describeRoll(rules, this.names[seat], roll));
  }

  announceTurn(): void {
    console.log(`\n${colour.bold(colour.cyan(turnHeading(this.game, this.names)))}`);
    if (this.game.boxes && this.names.length > 1) console.log(describeBoxes(this.game, this.names));
  }

  /** The next roll. With a seed, it depends on how many came before it and nothing else. */
  nextRoll(dice: DiceCount): Action {
    return { roll: rollDice(dice, randomFor(this.#record, `roll/${this.progress.rolls}`)) };
  }

  /** Plays an action and tells what came of it. Throws a `GameError` for an illegal one. */
  async act(action: Action): Promise<void> {
    const before = this.game;
    unwrap(step(this.progress, action));
    this.#actions.push(action);
    this.#record = { ...this.#record, actions: this.#actions };
    const { endedTurn, outcome, round, rules } = this.game;
    const name = this.names[before.seat];
    if ("shut" in action) console.log(describeShut(name, action.shut));
    if (!endedTurn) {
      if ("roll" in action) this.showPosition();
      if (hasPassed(before, this.game)) this.announceTurn();
      return;
    }
    if (endedTurn.open) this.#show({ open: endedTurn.open, roll: endedTurn.deadRoll });
    const ending = describeTurnEnd(rules, name, endedTurn);
    tell(endedTurn.deadRoll ? ending : colour.green(colour.bold(`* * *  ${ending}  * * *`)));
    for (const line of describeTurnEffects(before, this.game, this.names)) tell(line);
    if (outcome) return;
    if (round !== before.round) console.log(`\n${scoreSheet(this.progress)}`);
    this.announceTurn();
  }

  /** Notes in the record that a hint was shown for the next action. */
  noteHint(): void {
    this.#record = withHint(this.#record);
  }

  /** Takes back a person's shut, if no roll has followed it. */
  undo(): boolean {
    const { actions, players } = this.record;
    const last = actions.at(-1);
    if (!last || !("shut" in last)) return false;
    const record = takenBack(this.record, actions.length - 1);
    const progress = replayProgress(record);
    if (players[progress.game.seat].bot) return false;
    const crossedTurns = hasPassed(progress.game, this.game);
    this.#record = record;
    this.#actions.pop();
    this.progress = progress;
    if (crossedTurns) this.announceTurn();
    this.showPosition();
    return true;
  }
}
