// The public library. Whatever is exported here must keep working in every later release.

export type { PlayerReview, Review, ReviewStep } from "./coach/review.js";
export { newGame, readRecord, replay } from "./library/games.js";
export { review } from "./library/review.js";
export type { DiceCount, Roll } from "./rules/dice.js";
export { applyAction, legalDice, legalMoves } from "./rules/game.js";
export type { BotLevel, Player } from "./rules/players.js";
export { PRESETS, type PresetName } from "./rules/presets.js";
export type { Problem } from "./rules/problems.js";
export { type GameRecord, writeRecord } from "./rules/record.js";
export type { Result } from "./rules/result.js";
export type { Rules, TurnRules } from "./rules/settings.js";
export type { Action, Game, Outcome, Turn } from "./rules/state.js";
export type { Tiles } from "./rules/tiles.js";
export { describeProblem, GameError, unwrap } from "./text/problems.js";
