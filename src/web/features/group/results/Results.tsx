import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lastChange } from "../../../../ledger/ledger.js";
import type { ResultView } from "../../../../ledger/views.js";
import { formatOf } from "../../../../rules/formats/index.js";
import { rulesName } from "../../../../text/rules-title.js";
import { say } from "../../../../text/say.js";
import { timeWords } from "../../../device/dates.js";
import { waitingFor } from "../../../device/group/unsent.js";
import { resultIn } from "../../../device/ledger/outbox.js";
import { Fold } from "../../../ui/controls/Fold.js";
import { ImportButtons } from "../../../ui/files/ImportButtons.js";
import { GameLine, MoreRow } from "../../../ui/results/GameLine.js";
import { hrefTo, type InGroup, useLatest } from "../session.js";
import { NotSeen } from "../Unavailable.js";
import { versionAfter } from "./versions.js";

function ResultRow({ group, result }: InGroup & { result: ResultView }): VNode {
  const { game, withdrawn } = lastChange(result);
  const isUnsent = waitingFor(group.view.id).some(
    ({ change, refusal }) => !refusal && resultIn(change) === result.id,
  );
  const mark = withdrawn
    ? say("group.results.withdrawnMark")
    : result.changes.length > 1 && say("group.results.changedMark");
  const unsent = isUnsent && say("group.waiting.changeMark");
  return (
    <li>
      <a href={hrefTo(group, "results", result.number)}>
        <GameLine
          {...game}
          mark={mark}
          isStruck={withdrawn}
          notes={[timeWords(game.playedAt), rulesName(game.rules), unsent]}
        />
      </a>
    </li>
  );
}

/** The results before a number, and on request those before them. */
function ResultRows({ group, before }: InGroup & { before?: number }): VNode | null {
  const page = useLatest(group, "GET api/group/results", { query: { before } });
  const [showsMore, setShowsMore] = useState(false);
  if (page === undefined) return null;
  if (!page?.results.length)
    return <li>{page ? <p>{say("group.results.none")}</p> : <NotSeen />}</li>;
  return (
    <>
      {page.results.map((result) => (
        <ResultRow key={result.number} group={group} result={result} />
      ))}
      {page.more &&
        (showsMore ? (
          <ResultRows group={group} before={page.results.at(-1)?.number} />
        ) : (
          <MoreRow onMore={() => setShowsMore(true)} />
        ))}
    </>
  );
}

/** The games that the group has yet to get from this device, latest first. */
function UnsentRows({ group }: InGroup): VNode {
  const rows = waitingFor(group.view.id).map(({ key, change, refusal }) => {
    const game = !refusal && change.type === "entered" && versionAfter(change)?.game;
    return (
      game && (
        <li key={key}>
          <GameLine {...game} notes={[timeWords(game.playedAt), say("group.waiting.mark")]} />
        </li>
      )
    );
  });
  return <>{rows.reverse()}</>;
}

function FromSpreadsheet({ group }: InGroup): VNode {
  const { usualRules, results, lastImport } = group.view;
  // A cell is taken for one turn's score, unless the organiser says otherwise.
  const rules = formatOf(usualRules).isOneRound ? usualRules : undefined;
  return (
    <Fold title={say("import.sheet.title")} startsOpen={results === 0 || lastImport !== undefined}>
      <div class="stack tight">
        <ImportButtons into={{ ...group, lastImport, rules }} />
      </div>
    </Fold>
  );
}

export function Results({ group }: InGroup): VNode {
  return (
    <section class="card stack tight group-narrow">
      <div class="row spread">
        {group.view.results > 0 && <p class="soft">{say("group.results.help")}</p>}
        <a class="button" href={hrefTo(group, "results", "add")}>
          {say("group.add.title")}
        </a>
      </div>
      {group.isOrganiser && !group.view.isClass && <FromSpreadsheet group={group} />}
      <ol class="result-list">
        <UnsentRows group={group} />
        <ResultRows group={group} />
      </ol>
    </section>
  );
}
