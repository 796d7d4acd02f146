import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { Button } from "../controls/Button.js";

const MINUTE = 60_000;

/** The day and the time of day by the device's clock, as ISO 8601 writes them. */
function localParts(time: number): string[] {
  const local = time - new Date(time).getTimezoneOffset() * MINUTE;
  return new Date(local).toISOString().slice(0, -1).split("T");
}

/** Moves a moment to another day, at the same time of day. */
export function DateForm({
  time,
  onChange,
}: {
  time: number;
  onChange: (time: number) => void;
}): VNode {
  const [[keptDay, timeOfDay], [today]] = [localParts(time), localParts(Date.now())];
  const [day, setDay] = useState(keptDay);
  const [isRefused, setRefused] = useState(false);

  function save(event: Event): void {
    event.preventDefault();
    const moved = Date.parse(`${day}T${timeOfDay}`);
    const isPossible = moved >= 0 && day <= today;
    setRefused(!isPossible);
    if (isPossible) onChange(Math.min(moved, Date.now()));
  }

  return (
    <form class="card stack tight" noValidate onSubmit={save}>
      <label class="stack tight">
        <span class="label">{say("sheet.kept.date")}</span>
        <input
          type="date"
          max={today}
          value={day}
          aria-invalid={isRefused}
          onInput={({ currentTarget }) => setDay(currentTarget.value)}
        />
      </label>
      {isRefused && (
        <p class="error" role="alert">
          {say("sheet.kept.badDate")}
        </p>
      )}
      <Button>{say("sheet.kept.saveDateButton")}</Button>
    </form>
  );
}
