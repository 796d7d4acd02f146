import type { ComponentType, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Rules } from "../../../rules/settings.js";
import type { Turn } from "../../../rules/state.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { scoreText, standingColumn } from "../../../text/score.js";
import { type Progress, perTurnKeys } from "../../services/progress.js";
import { memo } from "../controls/memo.js";
import { Scroller } from "../controls/Scroller.js";
import "./score-sheet.css";

interface ScoreSheetProps {
  progress: Progress;
  /** Makes each score a button that corrects it. */
  onCorrect?: (turn: Turn) => void;
}

function scoreCell(
  rules: Rules,
  turn: Turn,
  name: string,
  onCorrect: ScoreSheetProps["onCorrect"],
): VNode {
  const written = scoreText(rules, turn.score);
  const score = turn.open.length === 0 ? <b class="box-shut">0</b> : written;
  if (!onCorrect) return <span>{score}</span>;
  const label = say("game.sheet.correctButton", {
    score: written,
    name: shownName(name),
    round: turn.round + 1,
  });
  return (
    <button type="button" aria-label={label} onClick={() => onCorrect(turn)}>
      {score}
    </button>
  );
}

function sheetTable({ progress: { game, names, turns }, onCorrect }: ScoreSheetProps): VNode {
  const rounds = Array.from({ length: game.round + 1 }, (): (Turn | undefined)[] => []);
  for (const turn of turns) rounds[turn.round][turn.seat] = turn;
  const isNext = (round: number, seat: number): boolean =>
    !game.outcome && round === game.round && seat === game.seat;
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
            {names.map((name, seat) => (
              <td key={seat} class={isNext(round, seat) ? "current" : undefined}>
                {row[seat]
                  ? scoreCell(game.rules, row[seat], name, onCorrect)
                  : isNext(round, seat)
                    ? "…"
                    : "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        {footer(
          say("game.sheet.total"),
          game.totals.map((total) => scoreText(game.rules, total)),
        )}
        {standing && footer(standing.title, standing.cells)}
      </tfoot>
    </table>
  );
}

function Sheet(props: ScoreSheetProps): VNode {
  const { progress, onCorrect } = props;
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [progress.game.round]);
  return (
    <div class="card slate stack tight">
      <h2>{say("game.sheet.title")}</h2>
      <Scroller ref={scroller} look="score-sheet" label={say("game.sheet.title")}>
        {sheetTable(props)}
      </Scroller>
      {onCorrect && progress.turns.length > 0 && (
        <p class="soft">{say("game.sheet.correctHelp")}</p>
      )}
    </div>
  );
}

/** Every turn's score by round, with totals, chips and who is out. */
export const ScoreSheet: ComponentType<ScoreSheetProps> = memo(Sheet, ({ progress, onCorrect }) => [
  ...perTurnKeys(progress),
  onCorrect,
]);
