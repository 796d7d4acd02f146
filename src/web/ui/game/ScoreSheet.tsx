import type { ComponentType, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isTurnCovered } from "../../../record/progress.js";
import { formatOf } from "../../../rules/formats/index.js";
import { seatsToPlay } from "../../../rules/match.js";
import type { Rules } from "../../../rules/settings.js";
import type { Turn } from "../../../rules/state.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { scoreText, standingColumn, totalText } from "../../../text/score.js";
import { type Progress, perTurnKeys } from "../../device/progress.js";
import { Icon } from "../controls/Icon.js";
import { memo } from "../controls/memo.js";
import { Scroller } from "../controls/Scroller.js";
import "./score-sheet.css";

interface ScoreSheetProps {
  progress: Progress;
}

function scoreCell(rules: Rules, { score }: Turn): VNode {
  return <span>{score === 0 ? <b class="box-shut">0</b> : scoreText(rules, score)}</span>;
}

/** Beside a score: the points that it earns, and whether a computer had a hand in it. */
function marksOn(progress: Progress, turn: Turn): VNode {
  const { rules } = progress.game;
  const earned = formatOf(rules).earns?.(rules, turn.score);
  return (
    <>
      {earned !== undefined && <small> {say("game.sheet.earned", { count: earned })}</small>}
      {isTurnCovered(progress, turn) && (
        <span class="covered-mark" role="img" aria-label={say("game.sheet.byComputer")}>
          <Icon name="computer" />
        </span>
      )}
    </>
  );
}

function sheetTable(progress: Progress): VNode {
  const { game, names, turns } = progress;
  const rounds = Array.from({ length: game.round + 1 }, (): (Turn | undefined)[] => []);
  for (const turn of turns) rounds[turn.round][turn.seat] = turn;
  const isNext = (round: number, seat: number): boolean =>
    !game.outcome && round === game.round && seat === game.seat;
  const sideBySide = game.boxes && !game.outcome ? seatsToPlay(game) : [];
  const isUnderWay = (round: number, seat: number): boolean =>
    isNext(round, seat) || (round === game.round && sideBySide.includes(seat));
  const standing = standingColumn(game);
  const footer = (title: string, cells: string[]): VNode => (
    <tr>
      <th scope="row">{title}</th>
      {cells.map((cell, seat) => (
        <td key={seat}>{cell}</td>
      ))}
    </tr>
  );
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{say("game.sheet.round")}</th>
          {names.map((name, seat) => (
            <th key={seat} scope="col">
              <bdi>{shownName(name)}</bdi>
              {game.out[seat] && <small> {say("game.playerIsOut")}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map((row, round) => (
          <tr key={round}>
            <th scope="row">{round + 1}</th>
            {names.map((_, seat) => (
              <td key={seat} class={isNext(round, seat) ? "current" : undefined}>
                {row[seat] ? scoreCell(game.rules, row[seat]) : isUnderWay(round, seat) ? "…" : "–"}
                {row[seat] && marksOn(progress, row[seat])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        {footer(
          say("game.sheet.total"),
          names.map((_, seat) => totalText(progress, seat)),
        )}
        {standing && footer(standing.title, standing.cells)}
      </tfoot>
    </table>
  );
}

function Sheet({ progress }: ScoreSheetProps): VNode {
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [progress.game.round]);
  return (
    <div class="card slate stack tight">
      <h2>{say("game.sheet.title")}</h2>
      <Scroller ref={scroller} look="score-sheet" label={say("game.sheet.title")}>
        {sheetTable(progress)}
      </Scroller>
      {progress.isMadeUp && <p>{say("sheet.totalsOnly")}</p>}
      {progress.turns.some((turn) => isTurnCovered(progress, turn)) && (
        <p class="soft">
          <span class="covered-mark">
            <Icon name="computer" />
          </span>{" "}
          {say("game.sheet.byComputer")}
        </p>
      )}
    </div>
  );
}

/** Every turn's score by round, with totals, chips and who is out. */
export const ScoreSheet: ComponentType<ScoreSheetProps> = memo(Sheet, ({ progress }) =>
  perTurnKeys(progress),
);
