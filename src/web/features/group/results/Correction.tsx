import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ResultChange } from "../../../../group/api.js";
import { lastChange, type PersonId } from "../../../../ledger/ledger.js";
import { playersIn } from "../../../../record/named-players.js";
import type { GameRecord } from "../../../../record/record.js";
import { recordOf, sheetOf } from "../../../../record/sheet/in-record.js";
import type { Sheet } from "../../../../record/sheet/sheet.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { dateWords } from "../../../device/dates.js";
import { notify } from "../../../device/notices.js";
import { progressOf } from "../../../device/progress.js";
import { Button } from "../../../ui/controls/Button.js";
import { DateForm } from "../../../ui/sheet/DateForm.js";
import { SheetGrid } from "../../../ui/sheet/SheetGrid.js";
import type { GroupSession, InGroup } from "../session.js";
import { changeTo, type ShownResult, withChanges } from "./versions.js";

/** A result on its sheet. It does not follow the group, so that nobody's change is undone unseen. */
export interface Draft {
  /** As it was last saved. */
  readonly result: ShownResult;
  readonly record: GameRecord;
  readonly sheet: Sheet;
  /** Who is in each column. */
  readonly people: readonly (PersonId | null)[];
  readonly playedAt: string;
}

/** Sheets that an edit has left unfinished, which a group cannot take. They wait for their author. */
const unfinished = new Map<string, Draft>();

export function unfinishedDraft({ view }: GroupSession, result: number): Draft | undefined {
  return unfinished.get(`${view.id} ${result}`);
}

export function draftOf(result: ShownResult, record: GameRecord): Draft {
  const [sheet, names] = [sheetOf(record), playersIn(record).map(({ name }) => name)];
  const seatOf = ({ player }: Sheet["columns"][number]): number =>
    record.players.includes(player)
      ? record.players.indexOf(player)
      : names.lastIndexOf(player.name);
  const people = sheet.columns.map((column) => result.people[seatOf(column)] ?? null);
  return { result, record, sheet, people, playedAt: lastChange(result).game.playedAt };
}

interface CorrectionProps extends InGroup {
  start: Draft;
  /** Tells whether the change is kept. */
  onSave: (change: ResultChange) => Promise<boolean>;
  onClose: () => void;
}

/** Each edit is saved as it is made, as on the sheet of a game in History. */
export function Correction({ group, start, onSave, onClose }: CorrectionProps): VNode {
  const [draft, setDraft] = useState(start);
  const { result, sheet, people } = draft;
  const isSaved = draft.record === result.record;
  const key = `${group.view.id} ${result.number}`;
  useEffect(() => {
    unfinished.delete(key);
    if (!isSaved) unfinished.set(key, draft);
  }, [draft]);

  async function edit(changes: Partial<Draft>, notice?: string): Promise<void> {
    const edited = { ...draft, ...changes };
    const { columns } = edited.sheet;
    const record = recordOf(edited.sheet, result.record ?? draft.record);
    if (!progressOf(record).game.outcome) return setDraft({ ...edited, record });
    const seated = playersIn(record).map(
      (own) => edited.people[columns.findIndex(({ player }) => player === own)] ?? null,
    );
    const change: ResultChange = {
      type: "corrected",
      ...changeTo(result, group.me?.id),
      record,
      people: seated,
      playedAt: edited.playedAt,
    };
    setDraft({ ...edited, record, result: withChanges(result, [change]) });
    if (!(await onSave(change))) setDraft(draft);
    else if (notice) notify({ text: notice, brief: true });
  }

  /** Someone who is on the sheet already changes places. */
  function reseat(column: number, person: PersonId): Promise<void> {
    const other = people.indexOf(person);
    const columns = sheet.columns.map((each, index) => {
      if (index === column) return { ...each, player: { name: group.nameOf(person) } };
      return index === other ? { ...each, player: sheet.columns[column].player } : each;
    });
    const swapped = people.map((id) => (id === person ? people[column] : id));
    return edit({ sheet: { ...sheet, columns }, people: swapped.with(column, person) });
  }

  function close(): void {
    unfinished.delete(key);
    onClose();
  }

  return (
    <div class="stack group-narrow">
      <SheetGrid sheet={sheet} onChange={(changed, notice) => edit({ sheet: changed }, notice)} />
      <div class="card row spread">
        <p role="status" class={isSaved ? "soft" : "error"}>
          {say(isSaved ? "group.result.savedAtOnce" : "group.result.unfinished")}
        </p>
        <Button look={isSaved ? "primary" : ""} onClick={close}>
          {say(isSaved ? "group.result.doneButton" : "group.cancelButton")}
        </Button>
      </div>
      {!result.heat && (
        <section class="card">
          <fieldset class="row">
            <legend>{say("group.result.whoPlayed")}</legend>
            {sheet.columns.map(
              ({ player }, column) =>
                !player.bot && (
                  <select
                    key={column}
                    aria-label={say("group.result.seatLabel", { seat: column + 1 })}
                    value={people[column] ?? 0}
                    onChange={(event) => reseat(column, Number(event.currentTarget.value))}
                  >
                    {!group.roster.some(({ id }) => id === people[column]) && (
                      <option value={people[column] ?? 0}>{shownName(player.name)}</option>
                    )}
                    {group.roster.map(({ id, name }) => (
                      <option key={id} value={id}>
                        {shownName(name)}
                      </option>
                    ))}
                  </select>
                ),
            )}
          </fieldset>
        </section>
      )}
      <DateForm
        time={Date.parse(draft.playedAt)}
        onChange={(time) =>
          edit(
            { playedAt: new Date(time).toISOString() },
            say("sheet.kept.dateChanged", { date: dateWords(time) }),
          )
        }
      />
    </div>
  );
}
