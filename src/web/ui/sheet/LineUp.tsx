import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withLatecomer, withLeaver, withReturner } from "../../../record/sheet/line-up.js";
import { matchOf } from "../../../record/sheet/match.js";
import type { Sheet } from "../../../record/sheet/sheet.js";
import { formatOf } from "../../../rules/formats/index.js";
import type { Problem } from "../../../rules/problems.js";
import { shownName } from "../../../text/player.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { ask } from "../controls/ask.js";
import { Button } from "../controls/Button.js";
import { Choice } from "../controls/Choice.js";
import { Dialog } from "../controls/Dialog.js";
import type { SheetProps } from "./EntryDialog.js";

function LatecomerForm({ sheet, onChange }: SheetProps): VNode {
  const [name, setName] = useState("");
  const [missed, setMissed] = useState<"played" | "given">("played");
  const [problem, setProblem] = useState<Problem | null>(null);
  const count = matchOf(sheet).game.round;
  const where = formatOf(sheet.rules).pot ? "NoteInPot" : "Note";

  function add(event: Event): void {
    event.preventDefault();
    const added = withLatecomer(sheet, name, missed);
    if (added.ok) onChange(added.value);
    else setProblem(added.error);
  }

  return (
    <form class="stack tight" onSubmit={add}>
      <label class="stack tight">
        <span class="label">{say("sheet.lineUp.latecomer")}</span>
        <input
          type="text"
          dir="auto"
          value={name}
          aria-invalid={problem !== null}
          onInput={({ currentTarget }) => {
            setName(currentTarget.value);
            setProblem(null);
          }}
        />
      </label>
      {problem && (
        <p class="error" role="alert">
          {sayProblem(problem)}
        </p>
      )}
      {count > 0 && (
        <Choice
          legend={say("sheet.lineUp.missed", { count })}
          value={missed}
          onChange={setMissed}
          options={[
            {
              value: "played",
              label: say("sheet.lineUp.played"),
              note: say(`sheet.lineUp.played${where}`),
            },
            {
              value: "given",
              label: say("sheet.lineUp.given"),
              note: say(`sheet.lineUp.given${where}`),
            },
          ]}
        />
      )}
      <Button look="primary">{say("sheet.lineUp.addButton")}</Button>
    </form>
  );
}

interface LineUpProps extends SheetProps {
  /** Only in a heat, which the sheet adds nobody to: all but the player of this name have left. */
  onWalkover?: (name: string) => void;
}

function PlayerRow({
  sheet,
  onChange,
  onWalkover,
  column,
}: LineUpProps & { column: number }): VNode {
  const { player, hasLeft } = sheet.columns[column];
  const name = shownName(player.name);
  const without = withLeaver(sheet, column);
  const others = sheet.columns.filter((other, at) => at !== column && !other.hasLeft);
  const walkOver = onWalkover && others.length === 1 && (() => onWalkover(others[0].player.name));
  return (
    <li class="row spread">
      <span>{name}</span>
      {hasLeft ? (
        <Button
          label={say("sheet.lineUp.bringBackLabel", { name })}
          onClick={() => onChange(withReturner(sheet, column))}
        >
          {say("sheet.lineUp.bringBackButton")}
        </Button>
      ) : (
        <Button
          label={say("sheet.lineUp.takeOffLabel", { name })}
          unavailable={!walkOver && !without.ok}
          onClick={walkOver || (() => without.ok && onChange(without.value))}
        >
          {say("sheet.lineUp.takeOffButton")}
        </Button>
      )}
    </li>
  );
}

function askToEnd(): Promise<boolean> {
  return ask({
    title: say("sheet.lineUp.endsTitle"),
    text: say("sheet.lineUp.endsText"),
    yes: say("sheet.lineUp.endButton"),
    no: say("sheet.lineUp.playOnButton"),
  });
}

/** The button and dialog that add a latecomer, and take off someone who leaves. */
export function LineUp({ sheet, onChange, onWalkover }: LineUpProps): VNode {
  const [isOpen, setOpen] = useState(false);
  async function change(changed: Sheet): Promise<void> {
    setOpen(false);
    const endsMatch = !matchOf(sheet).game.outcome && matchOf(changed).game.outcome;
    if (!endsMatch || (await askToEnd())) onChange(changed);
  }
  async function walkOver(name: string): Promise<void> {
    setOpen(false);
    if (await askToEnd()) onWalkover?.(name);
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        {say(onWalkover ? "heats.leaveFold" : "sheet.lineUp.openButton")}
      </Button>
      {isOpen && (
        <Dialog title={say("sheet.lineUp.title")} onClose={() => setOpen(false)}>
          {!onWalkover && <LatecomerForm sheet={sheet} onChange={change} />}
          <p>{say("sheet.lineUp.leaving")}</p>
          <ul class="line-up">
            {sheet.columns.map((_, column) => (
              <PlayerRow
                key={column}
                sheet={sheet}
                onChange={change}
                onWalkover={onWalkover && walkOver}
                column={column}
              />
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
