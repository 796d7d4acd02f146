import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  afterTap,
  type Cell,
  entriesByCell,
  entryScore,
  keyOf,
  withEntries,
  withoutEntry,
} from "../../../record/sheet/sheet.js";
import { aboutScore } from "../../../text/narration.js";
import { say } from "../../../text/say.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import { EntryBox } from "./EntryBox.js";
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
  const [open, setOpen] = useState(earlier?.open ?? []);
  const entry = { ...cell, open };
  const about = aboutEntry(sheet, entry);

  function change(...edit: Parameters<typeof onChange>): void {
    onClose();
    onChange(...edit);
  }

  function save(): void {
    const notice = earlier
      ? say("sheet.entry.corrected", { ...aboutEntry(sheet, earlier), corrected: about.score })
      : say("sheet.entry.entered", about);
    change(withEntries(sheet, [entry]), notice);
  }

  let action =
    open.length > 0 ? say("realBox.enterScoreButton", about) : say("realBox.boxShutButton");
  if (earlier) action = say("sheet.entry.saveButton");
  return (
    <Dialog title={say("sheet.entry.title", aboutCell(sheet, cell))} onClose={onClose}>
      <p>{say("sheet.entry.help")}</p>
      <EntryBox
        shape="rack"
        rules={rules}
        open={open}
        onTile={(tile) => setOpen((tiles) => afterTap(rules, tiles, tile))}
      />
      <p role="status">
        {say("sheet.entry.score", aboutScore(rules, open, entryScore(sheet, entry)))}
      </p>
      <div class="row entry-actions">
        <Button look="primary" onClick={save}>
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
