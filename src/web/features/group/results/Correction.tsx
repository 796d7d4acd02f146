import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sheetOf } from "../../../../record/sheet/in-record.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import type { Answer } from "../../../device/group/client.js";
import { Button } from "../../../ui/controls/Button.js";
import { SheetGrid } from "../../../ui/sheet/SheetGrid.js";
import { Form } from "../forms/Form.js";
import type { InGroup } from "../session.js";
import { correctedRecord } from "./corrected-record.js";

interface CorrectionProps extends InGroup {
  /** As it was when the correction began, so that one made by someone else meanwhile is not lost. */
  held: Answer<"GET api/group/results/:result">;
  onClose: () => void;
}

/** A result on the real box’s sheet. All its edits reach the group together, as one change. */
export function Correction({ group, held, onClose }: CorrectionProps): VNode {
  const { number: result, changes, heat } = held;
  const [unchanged] = useState(() => sheetOf(held.record));
  const [sheet, setSheet] = useState(unchanged);

  function reseat(column: number, name: string): void {
    setSheet({
      ...sheet,
      columns: sheet.columns.with(column, { ...sheet.columns[column], player: { name } }),
    });
  }

  async function send(): Promise<void> {
    const record = correctedRecord(held.record, sheet);
    const body = { seen: changes.length, by: group.me?.id, record };
    await group.change("PUT api/group/results/:result", { result, body });
    onClose();
  }

  return (
    <div class="stack group-narrow">
      <SheetGrid sheet={sheet} onChange={setSheet} />
      <section class="card stack tight">
        <Form
          button={say("group.result.sendButton")}
          unavailable={sheet === unchanged}
          onSubmit={send}
        >
          {!heat && (
            <fieldset class="row">
              <legend>{say("group.result.whoPlayed")}</legend>
              {sheet.columns.map(
                ({ player }, column) =>
                  !player.bot && (
                    <select
                      key={column}
                      aria-label={say("group.result.seatLabel", { seat: column + 1 })}
                      value={player.name}
                      onChange={(event) => reseat(column, event.currentTarget.value)}
                    >
                      {[...new Set([...group.roster, player].map(({ name }) => name))].map(
                        (name) => (
                          <option key={name} value={name}>
                            {shownName(name)}
                          </option>
                        ),
                      )}
                    </select>
                  ),
              )}
            </fieldset>
          )}
        </Form>
        <Button onClick={onClose}>{say("group.cancelButton")}</Button>
      </section>
    </div>
  );
}
