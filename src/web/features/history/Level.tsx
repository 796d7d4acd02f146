import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ENOUGH_DECISIONS } from "../../../coach/grade.js";
import type { Assessment } from "../../../coach/level.js";
import type { Ledger } from "../../../ledger/ledger.js";
import { BOT_NAMES } from "../../../record/default-names.js";
import { BOT_LEVELS } from "../../../rules/players.js";
import type { Unit } from "../../../solver/goal.js";
import { gapFigure } from "../../../text/hint.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { withRecords } from "../../device/ledger/kept-games.js";
import { inOwnWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { latestDecided, type PlayerStats, seatsOf } from "./player-stats.js";

interface LadderProps {
  /** Null until the games are judged. The rows stand without their figures, so nothing moves later. */
  found: Assessment | null;
  decisions: number;
  unit: Unit;
  name: string;
}

function Ladder({ found, decisions, unit, name }: LadderProps): VNode {
  const computers = found?.computers ?? BOT_LEVELS.toReversed().map((bot) => ({ bot, error: 0 }));
  const rows = [
    { name, error: found?.error ?? 1, isOwn: true },
    ...computers.map(({ bot, error }) => ({ name: BOT_NAMES[bot], error, isOwn: false })),
  ].sort((a, b) => a.error - b.error);
  return (
    <>
      <table class="table history-ladder" aria-busy={!found}>
        <thead>
          <tr>
            <th scope="col">{say("history.player.label")}</th>
            <th scope="col">{say("history.level.errorColumn", { unit })}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} class={row.isOwn ? "current" : undefined}>
              <th scope="row">
                <bdi>{shownName(row.name)}</bdi>
              </th>
              <td>
                {found && !found.exact && "≈ "}
                {found ? gapFigure(row.error, unit) : "…"}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{say("history.level.help", { decisions })}</p>
    </>
  );
}

/** Shown at once on a return to History, so that nothing below it moves. */
let latest: { question: string; found: Assessment | null } | undefined;

/** A person's level beside the computers', and the lesson that would help them most. */
export function Level({ ledger, stats }: { ledger: Ledger; stats: PlayerStats }): VNode | null {
  const { unit, games, ...counted } = useMemo(() => latestDecided(stats), [stats]);
  const question = [stats.player, ...games.map(({ game }) => game.position)].join();
  const answer = useAnswer(
    async (unwanted) => {
      const own = (await withRecords(games)).map(({ record, game }) => ({
        record,
        seats: seatsOf(ledger, game, stats.player),
      }));
      return own.length > 0 ? inOwnWorker(unwanted, (run) => run("assess", own)) : null;
    },
    [question],
  );
  if (answer !== undefined) latest = { question, found: answer };
  const found = latest?.question === question ? latest.found : null;
  if (games.length === 0) return null;
  const { decisions } = found ?? counted;
  return (
    <section class="card stack tight">
      <h2>{say("history.level.title", { level: found?.level ?? "none" })}</h2>
      {decisions < ENOUGH_DECISIONS ? (
        <p>{say("history.level.tooFew", { count: ENOUGH_DECISIONS - decisions })}</p>
      ) : (
        <Ladder found={found} decisions={decisions} unit={unit} name={stats.name} />
      )}
      <p class="history-lesson">
        {!found && say("history.trend.judging", { count: 0 })}
        {found?.lesson && (
          <>
            {say("history.level.lesson")}{" "}
            <a href={`#/puzzles/${found.lesson}`}>{say(`lesson.title.${found.lesson}`)}</a>
          </>
        )}
      </p>
    </section>
  );
}
