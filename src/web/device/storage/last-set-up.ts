import {
  array,
  maxLength,
  minLength,
  nullable,
  number,
  object,
  optional,
  picklist,
  pipe,
  string,
} from "valibot";
import { MAX_PLAYERS } from "../../../rules/game.js";
import { BOT_LEVELS, type Player } from "../../../rules/players.js";
import { DEFAULT_RULES, type Rules } from "../../../rules/settings.js";
import { MODES, type Mode } from "../local-game/saved-game.js";
import { LEARNING_FIELDS } from "../work-it-out/learners.js";
import { rulesSchema } from "./schemas.js";
import { type Stored, stored } from "./stored.js";

/** The new-game form. A name may be left empty, and is then made up when the game starts. */
export interface SetUp {
  rules: Rules;
  players: readonly Player[];
  /** The index of the player who starts, or null to draw lots. */
  first: number | null;
  mode: Mode;
}

const schema = object({
  rules: rulesSchema,
  players: pipe(
    array(object({ name: string(), bot: optional(picklist(BOT_LEVELS)), ...LEARNING_FIELDS })),
    minLength(1),
    maxLength(MAX_PLAYERS),
  ),
  first: nullable(number()),
  mode: picklist(MODES),
});

export const lastSetUp: Stored<SetUp> = stored<SetUp>("set-up", schema, () => ({
  rules: DEFAULT_RULES,
  players: [{ name: "" }, { name: "" }],
  first: 0,
  mode: "screen",
}));
