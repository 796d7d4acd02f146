import type { VNode } from "preact";
import { LEVELS, type Level } from "../../../rules/levels.js";
import { levelName } from "../../../text/levels.js";
import { say } from "../../../text/say.js";
import { Choice } from "../controls/Choice.js";

const EXAMPLES: Readonly<Record<Level, string>> = {
  "match-the-dice": "5, 2",
  add: "5 + 2",
  "add-or-subtract": "5 + 2, 5 − 2",
  "times-tables": "5 × 2",
  "all-three": "5 + 2, 5 − 2, 5 × 2",
};

interface LevelPickerProps {
  value: Level | undefined;
  onChange: (level: Level) => void;
  legend?: string;
}

/** The levels, each with what it makes of a 5 and a 2. */
export function LevelPicker({ legend = say("level.legend"), ...choice }: LevelPickerProps): VNode {
  const options = LEVELS.map((value) => ({
    value,
    label: levelName(value),
    note: `\u2066${EXAMPLES[value]}\u2069`,
  }));
  return <Choice legend={legend} options={options} {...choice} />;
}
