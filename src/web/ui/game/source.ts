import type { GameRecord } from "../../../record/record.js";
import type { DiceCount } from "../../../rules/box/dice.js";
import type { Tiles } from "../../../rules/box/tiles.js";

/**
 * Where the game screen gets its game, and sends what the player does: this device, the daily box
 * or an online table. A source answers by rendering the screen again with a new record or picks.
 * It should show picks and shuts at once, even before they are confirmed, so no fast tap is lost.
 */
export interface GameSource {
  /** Tells this game from every other on the device, also after a reload. */
  readonly id: string;
  readonly record: GameRecord;
  /** Tiles picked towards the roll on the table. */
  readonly picked: Tiles;
  /** Whether the seat is played from this device. */
  plays(seat: number): boolean;
  roll(dice: DiceCount): void;
  /** Replaces the picks with others that are not yet a whole move. */
  pick(tiles: Tiles): void;
  shut(tiles: Tiles): void;
  /** Takes back the shut that is the record's last action, and leaves these tiles picked. */
  unshut(picked: Tiles): void;
  /** Switches "Let me work it out" for a seat. Without this the player has no choice. */
  setWorkItOut?(seat: number, on: boolean): void;
}
