import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withEntry } from "../../../record/sheet/line-up.js";
import {
  afterTap,
  type Cell,
  type Entry,
  endOf,
  entriesByCell,
  entryScore,
  isSameEnd,
  keyOf,
  type Sheet,
  withoutEntry,
} from "../../../record/sheet/sheet.js";
import { layoutOf } from "../../../rules/box/layouts.js";
import { tilesOf } from "../../../rules/box/tiles.js";
import type { Rules } from "../../../rules/settings.js";
import type { TurnEnd } from "../../../rules/state.js";
import { aboutScore } from "../../../text/narration.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";
import { Box, type BoxProps } from "../box/Box.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import { ScorePad, typedScore, typingProblem } from "./ScorePad.js";

/** What every editor of a sheet is given. */
export interface SheetProps {
  sheet: Sheet;
  /** `notice` is a sentence to show once the change is kept. */
  onChange: (sheet: Sheet, notice?: string) => void;
}

/** The box on which a turn's open tiles are stood up. Tiles that start down stay down. */
export function EntryBox({ rules, ...box }: Omit<BoxProps, "size"> & { rules: Rules }): VNode {
  return (
    <Box size={rules.tiles} rows={rules.rows} tappable={tilesOf(layoutOf(rules).start)} {...box} />
  );
}

export function aboutCell(
  { columns }: Sheet,
  { column, round }: Cell,
): { name: string; round: number } {
  return { name: shownName(columns[column].player.name), round: round + 1 };
}

export function aboutEntry(
  sheet: Sheet,
  entry: Entry,
): { name: string; round: number; score: string } {
  return { ...aboutCell(sheet, entry), score: scoreText(sheet.rules, entryScore(sheet, entry)) };
}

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
