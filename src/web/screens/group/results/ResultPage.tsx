import type { VNode } from "preact";
import type { ChangeView } from "../../../../group/api.js";
import type { GameRecord } from "../../../../record/record.js";
import { newRecord } from "../../../../record/record.js";
import { shownName } from "../../../../text/player.js";
import { rulesName } from "../../../../text/rules.js";
import { say } from "../../../../text/say.js";
import { Button } from "../../../parts/controls/Button.js";
import { openReview } from "../../../parts/game/AfterGame.js";
import { openGame } from "../../../parts/game/start.js";
import type { GroupSession, InGroup } from "../../../services/group/session.js";
import { useLatest } from "../../../services/group/session.js";
import { progressOf } from "../../../services/progress.js";
import { tryChange } from "../forms/Form.js";
import { SeatsLine, whenText } from "./GameLine.js";

/** The game as a score sheet: each turn as the tiles that it left open. */
function asSheet(record: GameRecord): GameRecord {
  const actions = progressOf(record).turns.map(({ open }) => ({ open }));
  return { ...newRecord(record.rules, record.players), actions };
}

function describeChange(group: GroupSession, { kind, by, role }: ChangeView): string {
  const who = by === null ? role : "named";
  return say(`group.trail.${kind}`, { who, name: by === null ? "" : shownName(group.nameOf(by)) });
}

/** One result: who changed what, and the ways to change it again. */
export function ResultPage({ group, result }: InGroup & { result: number }): VNode | null {
  const held = useLatest(group, "GET api/group/results/:result", { result });
  if (!held) return null;
  const { changes, record, id } = held;
  const { game, withdrawn } = changes[changes.length - 1];
  const change = { seen: changes.length, by: group.me?.id };

  const correct = (): unknown =>
    openGame(asSheet(record), "real-box", { id: group.view.id, corrects: id });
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
        <h2>{whenText(game.playedAt)}</h2>
        <p class="soft">{rulesName(game.rules)}</p>
      </div>
      <ol class="group-list">
        {changes.map((one, index) => (
          <li key={index}>
            <div class={one.withdrawn || index < changes.length - 1 ? "withdrawn" : undefined}>
              <SeatsLine {...one.game} />
              <span class="soft">
                {describeChange(group, one)} · {whenText(one.at)}
              </span>
            </div>
          </li>
        ))}
      </ol>
      <div class="row">
        {!withdrawn && <Button onClick={correct}>{say("group.result.correctButton")}</Button>}
        {!withdrawn && <Button onClick={withdraw}>{say("group.result.withdrawButton")}</Button>}
        {changes.length > 1 && <Button onClick={undo}>{say("group.result.undoButton")}</Button>}
        {record.actions.some((action) => "roll" in action) && (
          <Button onClick={() => openReview(record)}>{say("game.reviewButton")}</Button>
        )}
      </div>
    </section>
  );
}
