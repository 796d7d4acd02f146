import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ResultChange } from "../../../../group/api.js";
import { lastChange, undoTarget } from "../../../../ledger/ledger.js";
import { rulesName } from "../../../../text/rules-title.js";
import { say } from "../../../../text/say.js";
import { dateWords, timeWords } from "../../../device/dates.js";
import { waitingFor } from "../../../device/group/unsent.js";
import { outbox, sendWaiting } from "../../../device/ledger/device.js";
import { resultIn } from "../../../device/ledger/outbox.js";
import { Button } from "../../../ui/controls/Button.js";
import { openReview } from "../../../ui/game/AfterGame.js";
import { resultLines, ShareLines } from "../../../ui/standings/ShareLines.js";
import { type InGroup, tryChange, useLatest } from "../session.js";
import { NotSeen } from "../Unavailable.js";
import { type Draft, ResultSheet, unfinishedDraft } from "./ResultSheet.js";
import { VersionLine } from "./VersionLine.js";
import { changeTo, withChanges } from "./versions.js";

/** One result: who changed what, and the ways to change it again. */
export function ResultPage({ group, result }: InGroup & { result: number }): VNode | null {
  const held = useLatest(group, "GET api/group/results/:result", { result });
  const [draft, setDraft] = useState<Draft>();
  useLayoutEffect(() => setDraft(held ? unfinishedDraft(group, held) : undefined), [held?.id]);
  // A change leaves the outbox a moment before the group's answer shows it.
  const [made, setMade] = useState<ResultChange[]>([]);
  const waiting = waitingFor(group.view.id).filter(({ change }) => resultIn(change) === held?.id);
  const isRefused = waiting.some(({ refusal }) => refusal);
  useEffect(() => {
    if (!isRefused) return;
    setMade([]);
    setDraft(undefined);
  }, [isRefused]);

  async function save(change: ResultChange): Promise<boolean> {
    setMade((all) => [...all, change]);
    const isKept = await tryChange(() => outbox.add(group.view.id, change).then(() => true));
    if (isKept) void sendWaiting();
    else setMade((all) => all.filter((other) => other !== change));
    return isKept === true;
  }

  if (draft) {
    return (
      <ResultSheet group={group} start={draft} onSave={save} onClose={() => setDraft(undefined)} />
    );
  }
  if (!held) return held === null ? <NotSeen look="card" /> : null;
  const shown = withChanges(
    held,
    isRefused ? [] : [...waiting.map(({ change }) => change), ...made],
  );
  const { changes, record, people } = shown;
  const { game, withdrawn } = lastChange(shown);
  const to = undoTarget(changes);
  const isUnsent = (index: number): boolean =>
    index >= held.changes.length &&
    waiting.some(({ change }) => change.change === changes[index].id);

  return (
    <section class="card stack group-narrow">
      <div>
        <h2>{timeWords(game.playedAt)}</h2>
        <p class="soft">{rulesName(game.rules)}</p>
      </div>
      <ol class="result-list">
        {changes.map((one, index) => (
          <li key={index}>
            <VersionLine
              group={group}
              version={one}
              isReplaced={index < changes.length - 1}
              when={isUnsent(index) ? say("group.waiting.mark") : timeWords(one.at)}
            />
          </li>
        ))}
      </ol>
      {!isRefused && (
        <div class="row">
          {!withdrawn && (
            <>
              <ShareLines
                about={[
                  group.view.name,
                  dateWords(Date.parse(game.playedAt)),
                  rulesName(game.rules),
                ]}
                lines={resultLines(game.rules, game.seats)}
              />
              <Button
                unavailable={!record}
                onClick={() =>
                  record && setDraft({ result: shown, record, people, playedAt: game.playedAt })
                }
              >
                {say("group.result.correctButton")}
              </Button>
              <Button
                destroys
                onClick={() => save({ type: "withdrawn", ...changeTo(shown, group.me?.id) })}
              >
                {say("group.result.withdrawButton")}
              </Button>
            </>
          )}
          {to !== null && (
            <Button
              destroys
              onClick={() => save({ type: "restored", ...changeTo(shown, group.me?.id), to })}
            >
              {say("group.result.undoButton")}
            </Button>
          )}
          {record?.actions.some((action) => "roll" in action) && (
            <Button onClick={() => openReview(record)}>{say("game.reviewButton")}</Button>
          )}
        </div>
      )}
    </section>
  );
}
