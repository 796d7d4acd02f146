import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { ResultChange } from "../../../../group/api.js";
import { lastChange, type PersonId } from "../../../../ledger/ledger.js";
import { withPlayers } from "../../../../record/named-players.js";
import type { GameRecord } from "../../../../record/record.js";
import { progressOf } from "../../../device/progress.js";
import { recordSchema } from "../../../device/storage/schemas.js";
import { stored } from "../../../device/storage/stored.js";
import { type Corrected, Correction } from "../../../ui/sheet/Correction.js";
import type { GroupSession, InGroup } from "../session.js";
import { changeTo, type ShownResult, withChanges } from "./versions.js";

/** A result on its sheet. It does not follow the group, so that nobody's change is undone unseen. */
export interface Draft extends Corrected {
  /** As it was last saved. */
  readonly result: ShownResult;
}

const unfinishedSchema = v.object({
  /** The version of the result that it was begun on. */
  seen: v.string(),
  /** It has ids in place of people's names, which the group may erase. */
  record: recordSchema,
  people: v.array(v.nullable(v.number())),
  playedAt: v.string(),
});

/** Corrections that leave a match unfinished, which a group cannot take. By group and result. */
const unfinished = stored<Record<string, v.InferOutput<typeof unfinishedSchema>>>(
  "corrections",
  v.record(v.string(), unfinishedSchema),
  () => ({}),
);

const keyOf = ({ view }: GroupSession, { number }: ShownResult): string => `${view.id} ${number}`;

function renamed({ record, people }: Corrected, nameOf: (id: PersonId) => string): GameRecord {
  return withPlayers(record, (player, seat) => {
    const id = people[seat];
    return id ? { ...player, name: nameOf(id) } : player;
  });
}

function keepUnfinished(key: string, draft?: Draft): void {
  unfinished.update((all) => {
    const { [key]: earlier, ...others } = all;
    if (!draft) return earlier ? others : all;
    const { result, people, playedAt } = draft;
    const [seen, record] = [lastChange(result).id, renamed(draft, String)];
    return { ...others, [key]: { seen, record, people: [...people], playedAt } };
  });
}

/** It goes on from the version that it was begun on, so a change since then is not undone unseen. */
export function unfinishedDraft(group: GroupSession, result: ShownResult): Draft | undefined {
  const kept = unfinished.peek()[keyOf(group, result)];
  if (!kept) return undefined;
  const changes = result.changes.with(-1, { ...lastChange(result), id: kept.seen });
  const begun = { ...result, changes, record: null };
  return { ...kept, record: renamed(kept, group.nameOf), result: begun };
}

interface ResultSheetProps extends InGroup {
  start: Draft;
  /** Tells whether the change is kept. */
  onSave: (change: ResultChange) => Promise<boolean>;
  onClose: () => void;
}

export function ResultSheet({ group, start, onSave, onClose }: ResultSheetProps): VNode {
  const [draft, setDraft] = useState(start);
  const { result } = draft;
  const key = keyOf(group, result);
  const isSaved = draft.record === result.record;
  useLayoutEffect(() => keepUnfinished(key, isSaved ? undefined : draft), [draft]);

  async function correct({ record, people, playedAt }: Corrected): Promise<boolean> {
    const game = { record, people, playedAt };
    const change = { type: "corrected", ...changeTo(result, group.me?.id), ...game } as const;
    const isOver = progressOf(record).game.outcome !== null;
    setDraft({ ...game, result: isOver ? withChanges(result, [change]) : result });
    const isKept = isOver && (await onSave(change));
    if (isOver && !isKept) setDraft(draft);
    return isKept;
  }

  function close(): void {
    keepUnfinished(key);
    onClose();
  }

  const roster = result.heat ? undefined : group.roster;
  return (
    <div class="stack group-narrow">
      <Correction game={draft} roster={roster} onChange={correct} onClose={close} />
    </div>
  );
}
