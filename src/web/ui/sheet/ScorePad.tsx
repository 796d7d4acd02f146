import type { VNode } from "preact";
import { plainDigits } from "../../../record/digits.js";
import { possibleScores } from "../../../rules/box/layouts.js";
import type { Rules } from "../../../rules/settings.js";
import { say } from "../../../text/say.js";
import { formatNumber } from "../../../text/words.js";
import { Button } from "../controls/Button.js";

interface ScorePadProps {
  rules: Rules;
  /** The digits so far. */
  typed: string;
  onType: (typed: string) => void;
  onScore: (score: number) => void;
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** The score that some digits make, if a turn can end on it. */
export function typedScore(rules: Rules, typed: string): number | null {
  return typed !== "" && possibleScores(rules).has(Number(typed)) ? Number(typed) : null;
}

/** Types a score. One that no further digit could change is entered at once, but for a shut box. */
export function ScorePad({ rules, typed, onType, onScore }: ScorePadProps): VNode {
  const scores = [...possibleScores(rules)].map(String);
  const startingWith = (digits: string): string[] =>
    scores.filter((score) => score.startsWith(digits));
  const whole = typedScore(rules, typed);

  function type(digits: string): void {
    const isComplete = startingWith(digits).join() === digits && Number(digits) > 0;
    if (isComplete) onScore(Number(digits));
    else onType(digits);
  }

  return (
    <div class={rules.scoring === "digits" ? "score-pad long" : "score-pad"}>
      <input
        type="text"
        inputMode="none"
        autocomplete="off"
        aria-label={say("realBox.typeScore")}
        placeholder={say("realBox.typeScore")}
        aria-invalid={startingWith(typed).length === 0}
        value={typed}
        onInput={({ currentTarget }) => type(plainDigits(currentTarget.value).trim())}
        onKeyDown={({ key }) => key === "Enter" && whole !== null && onScore(whole)}
      />
      <small aria-hidden="true">{say("challenge.scoreColumn")}</small>
      <Button
        label={say("realBox.clearButton")}
        unavailable={typed === ""}
        onClick={() => onType("")}
      >
        ×
      </Button>
      {DIGITS.map((digit) => (
        <Button
          key={digit}
          unavailable={startingWith(typed + digit).length === 0}
          onClick={() => type(typed + digit)}
        >
          {formatNumber(digit)}
        </Button>
      ))}
    </div>
  );
}

/** What is wrong with the digits so far, if they begin no score. */
export function typingProblem(rules: Rules, typed: string): string | null {
  const beginsOne = [...possibleScores(rules)].some((score) => String(score).startsWith(typed));
  return beginsOne ? null : say("problem.noSuchScore", { found: typed });
}
