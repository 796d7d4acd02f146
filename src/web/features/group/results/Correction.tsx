import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ResultChange } from "../../../../group/api.js";
import { lastChange, type PersonId } from "../../../../ledger/ledger.js";
import { playersIn, withPlayers } from "../../../../record/named-players.js";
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
import { unfinished } from "./unfinished.js";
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

const keyOf = ({ view }: GroupSession, { number }: ShownResult): string => `${view.id} ${number}`;

function seatingOf({ record, sheet, people }: Draft): (PersonId | null)[] {
  return playersIn(record).map(
    (own) => people[sheet.columns.findIndex(({ player }) => player === own)] ?? null,
  );
}

function renamed(
  record: GameRecord,
  people: Draft["people"],
  nameOf: (id: PersonId) => string,
): GameRecord {
  return withPlayers(record, (player, seat) => {
    const id = people[seat];
    return id ? { ...player, name: nameOf(id) } : player;
  });
}

function keepUnfinished(key: string, draft?: Draft): void {
  unfinished.update((all) => {
    const { [key]: earlier, ...others } = all;
    if (!draft) return earlier ? others : all;
    const [people, seen] = [seatingOf(draft), lastChange(draft.result).id];
    const record = renamed(draft.record, people, String);
    return { ...others, [key]: { seen, record, people, playedAt: draft.playedAt } };
  });
}

/** It goes on from the version that it was begun on, so a change since then is not undone unseen. */
export function unfinishedDraft(group: GroupSession, result: ShownResult): Draft | undefined {
  const kept = unfinished.peek()[keyOf(group, result)];
  if (!kept) return undefined;
  const { seen, record, people, playedAt } = kept;
  const changes = result.changes.with(-1, { ...lastChange(result), id: seen });
  const begun = { ...result, changes, people, record: null };
  return { ...draftOf(begun, renamed(record, people, group.nameOf)), playedAt };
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
  const key = keyOf(group, result);
  useLayoutEffect(() => keepUnfinished(key, isSaved ? undefined : draft), [draft]);

  async function edit(changes: Partial<Draft>, notice?: string): Promise<void> {
    const edited = { ...draft, ...changes };
    const record = recordOf(edited.sheet, result.record ?? draft.record);
    if (!progressOf(record).game.outcome) return setDraft({ ...edited, record });
    const change: ResultChange = {
      type: "corrected",
      ...changeTo(result, group.me?.id),
      record,
      people: seatingOf({ ...edited, record }),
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
    keepUnfinished(key);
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
