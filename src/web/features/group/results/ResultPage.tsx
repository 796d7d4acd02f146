import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ResultChange } from "../../../../group/api.js";
import { shownName } from "../../../../text/player.js";
import { rulesName } from "../../../../text/rules-name.js";
import { say } from "../../../../text/say.js";
import { timeWords } from "../../../device/dates.js";
import { Button } from "../../../ui/controls/Button.js";
import { openReview } from "../../../ui/game/AfterGame.js";
import { tryChange } from "../forms/Form.js";
import type { GroupSession, InGroup } from "../session.js";
import { useLatest } from "../session.js";
import { Correction } from "./Correction.js";
import { SeatsLine } from "./GameLine.js";

function describeChange(group: GroupSession, { kind, by, role }: ResultChange): string {
  const who = by === null ? role : "named";
  return say(`group.trail.${kind}`, { who, name: by === null ? "" : shownName(group.nameOf(by)) });
}

/** One result: who changed what, and the ways to change it again. */
export function ResultPage({ group, result }: InGroup & { result: number }): VNode | null {
  const held = useLatest(group, "GET api/group/results/:result", { result });
  const [correcting, setCorrecting] = useState<typeof held>();
  if (correcting)
    return <Correction group={group} held={correcting} onClose={() => setCorrecting(undefined)} />;
  if (!held) return null;
  const { changes, record } = held;
  const { game, withdrawn } = changes[changes.length - 1];
  const change = { seen: changes.length, by: group.me?.id };

  const withdraw = (): unknown =>
    tryChange(() =>
      group.change("POST api/group/results/:result/withdraw", { result, body: change }),
    );
  const undo = (): unknown =>
    tryChange(() =>
      group.change("POST api/group/results/:result/restore", {
        result,
        body: { ...change, to: changes.length - 2 },
      }),
    );

  return (
    <section class="card stack group-narrow">
      <div>
        <h2>{timeWords(game.playedAt)}</h2>
        <p class="soft">{rulesName(game.rules)}</p>
      </div>
      <ol class="group-list">
        {changes.map((one, index) => (
          <li key={index}>
            <div class={one.withdrawn || index < changes.length - 1 ? "withdrawn" : undefined}>
              <SeatsLine {...one.game} />
              <span class="soft">
                {describeChange(group, one)} · {timeWords(one.at)}
              </span>
            </div>
          </li>
        ))}
      </ol>
      <div class="row">
        {!withdrawn && (
          <Button onClick={() => setCorrecting(held)}>{say("group.result.correctButton")}</Button>
        )}
        {!withdrawn && <Button onClick={withdraw}>{say("group.result.withdrawButton")}</Button>}
        {changes.length > 1 && <Button onClick={undo}>{say("group.result.undoButton")}</Button>}
        {record.actions.some((action) => "roll" in action) && (
          <Button onClick={() => openReview(record)}>{say("game.reviewButton")}</Button>
        )}
      </div>
    </section>
  );
}
