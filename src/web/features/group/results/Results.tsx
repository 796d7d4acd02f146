import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ResultView } from "../../../../group/api.js";
import { shownName } from "../../../../text/player.js";
import { rulesTitle } from "../../../../text/rules-title.js";
import { say } from "../../../../text/say.js";
import { commaList } from "../../../../text/words.js";
import { timeWords } from "../../../device/dates.js";
import { discard, refusals, sendRefusedAgain, waitingFor } from "../../../device/group/outbox.js";
import { Button } from "../../../ui/controls/Button.js";
import { hrefTo } from "../paths.js";
import type { InGroup } from "../session.js";
import { useLatest } from "../session.js";
import { SeatsLine } from "./GameLine.js";

function ResultRow({ group, result }: InGroup & { result: ResultView }): VNode {
  const { game, withdrawn } = result.changes[result.changes.length - 1];
  const mark = withdrawn
    ? say("group.results.withdrawnMark")
    : result.changes.length > 1 && say("group.results.changedMark");
  return (
    <li>
      <a href={hrefTo(group, "results", result.number)} class={withdrawn ? "withdrawn" : undefined}>
        <SeatsLine {...game} />
        <span class="soft">
          {[timeWords(game.playedAt), rulesTitle(game.rules), mark].filter(Boolean).join(" · ")}
        </span>
      </a>
    </li>
  );
}

/** The results before a number, and on request those before them. */
function ResultRows({ group, before }: InGroup & { before?: number }): VNode | null {
  const page = useLatest(group, "GET api/group/results", { query: { before } });
  const [showsMore, setShowsMore] = useState(false);
  if (!page) return null;
  if (page.results.length === 0) return <li>{say("group.results.none")}</li>;
  return (
    <>
      {page.results.map((result) => (
        <ResultRow key={result.number} group={group} result={result} />
      ))}
      {page.more &&
        (showsMore ? (
          <ResultRows group={group} before={page.results.at(-1)?.number} />
        ) : (
          <li>
            <Button onClick={() => setShowsMore(true)}>{say("history.list.moreButton")}</Button>
          </li>
        ))}
    </>
  );
}

export function Results({ group }: InGroup): VNode {
  return (
    <section class="card stack tight group-narrow">
      <div class="row spread">
        <p class="soft">{say("group.results.help")}</p>
        <a class="button" href={hrefTo(group, "results", "add")}>
          {say("group.add.title")}
        </a>
      </div>
      <ol class="group-list">
        <ResultRows group={group} />
      </ol>
    </section>
  );
}

/** What this device has yet to send. Nothing leaves it unless the server has it, or someone drops it. */
export function WaitingResults({ group }: InGroup): VNode | null {
  const waiting = waitingFor(group.view.id);
  if (waiting.length === 0) return null;
  return (
    <section class="card stack tight">
      <div class="row spread">
        <p role="status">{say("group.waiting.count", { count: waiting.length })}</p>
        <Button onClick={sendRefusedAgain}>{say("group.waiting.sendButton")}</Button>
      </div>
      {waiting
        .filter(({ stamp }) => stamp in refusals.value)
        .map((entry) => (
          <div key={entry.stamp} class="row spread">
            <p>
              <span class="soft">
                {[
                  timeWords(entry.playedAt),
                  commaList(entry.record?.players.map(({ name }) => shownName(name)) ?? []),
                ].join(" · ")}
              </span>{" "}
              <span class="error">{refusals.value[entry.stamp]}</span>
            </p>
            <Button destroys onClick={() => discard(entry)}>
              {say("group.waiting.dropButton")}
            </Button>
          </div>
        ))}
    </section>
  );
}
