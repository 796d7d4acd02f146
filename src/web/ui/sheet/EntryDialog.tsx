import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withEntry } from "../../../record/sheet/line-up.js";
import {
  afterTap,
  type Cell,
  endOf,
  entriesByCell,
  entryScore,
  isSameEnd,
  keyOf,
  withoutEntry,
} from "../../../record/sheet/sheet.js";
import type { TurnEnd } from "../../../rules/state.js";
import { aboutScore } from "../../../text/narration.js";
import { say } from "../../../text/say.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import { EntryBox } from "./EntryBox.js";
import { ScorePad, typedScore, typingProblem } from "./ScorePad.js";
import type { SheetProps } from "./sheet-props.js";
import { aboutCell, aboutEntry } from "./words.js";

/** Enters, corrects or erases the score of one cell. */
export function EntryDialog({
  sheet,
  onChange,
  cell,
  onClose,
}: SheetProps & { cell: Cell; onClose: () => void }): VNode {
  const { rules } = sheet;
  const earlier = entriesByCell(sheet).get(keyOf(cell));
  const hasTiles = earlier !== undefined && "open" in earlier;
  const [open, setOpen] = useState(hasTiles ? earlier.open : []);
  const [typed, setTyped] = useState("");
  const [isTouched, setTouched] = useState(false);
  const score = typedScore(rules, typed);
  let end: TurnEnd | null = earlier && !isTouched ? earlier : { open };
  if (typed !== "") end = score === null ? null : { score };

  function change(...edit: Parameters<typeof onChange>): void {
    onClose();
    onChange(...edit);
  }

  function save(saved: TurnEnd): void {
    // Saving what is there would only cost the turn its dice.
    if (earlier && !earlier.given && isSameEnd(earlier, saved)) {
      onClose();
      return;
    }
    const entry = { ...cell, ...endOf(saved) };
    const about = aboutEntry(sheet, entry);
    const notice = earlier
      ? say("sheet.entry.corrected", { ...aboutEntry(sheet, earlier), corrected: about.score })
      : say("sheet.entry.entered", about);
    change(withEntry(sheet, entry), notice);
  }

  let action = say("realBox.enterButton");
  if (end) {
    action =
      entryScore(sheet, end) > 0
        ? say("realBox.enterScoreButton", aboutEntry(sheet, { ...cell, ...end }))
        : say("realBox.boxShutButton");
  }
  if (earlier) action = say("sheet.entry.saveButton");
  const tiles = end && "open" in end ? end.open : null;
  return (
    <Dialog title={say("sheet.entry.title", aboutCell(sheet, cell))} onClose={onClose}>
      <p>{say("sheet.entry.help")}</p>
      <EntryBox
        shape="rack"
        rules={rules}
        open={open}
        onTile={(tile) => {
          setOpen((tiles) => afterTap(rules, tiles, tile));
          setTyped("");
          setTouched(true);
        }}
      />
      <ScorePad
        rules={rules}
        typed={typed}
        onType={setTyped}
        onScore={(score) => save({ score })}
      />
      <p role="status">
        {end
          ? say("sheet.entry.score", aboutScore(rules, tiles, entryScore(sheet, end)))
          : typingProblem(rules, typed)}
      </p>
      <div class="row entry-actions">
        <Button look="primary" unavailable={!end} onClick={() => end && save(end)}>
          {action}
        </Button>
        {earlier && (
          <Button
            onClick={() =>
              change(
                withoutEntry(sheet, cell),
                say("sheet.entry.erased", aboutEntry(sheet, earlier)),
              )
            }
          >
            {say("sheet.entry.eraseButton")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
