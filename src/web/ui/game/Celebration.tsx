import type { ComponentType, VNode } from "preact";
import type { GameRecord } from "../../../record/record.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { listOf } from "../../../text/words.js";
import { type Progress, perTurnKeys, progressOf } from "../../device/progress.js";
import { Icon } from "../controls/Icon.js";
import { memo } from "../controls/memo.js";
import "./celebration.css";

const SCRAPS = Array.from({ length: 36 }, (_, scrap) => ({
  "--x": `${Math.sin(scrap * 2.4) * 50}cqi`,
  "--y": `${-12 - ((scrap * 11) % 31)}cqi`,
  "--spin": `${(scrap % 2 ? 1 : -1) * (360 + scrap * 20)}deg`,
  "--delay": `${0.85 + (scrap % 9) * 0.03}s`,
}));

/** In a larger company, the tally leaves out those who have yet to win. */
const MOST_NAMED = 4;

interface MatchProps {
  record: GameRecord;
  /** By seat: the matches won before this one. */
  earlierWins?: readonly number[];
}

/** The seats that have won. There are none before the end, or in a game played alone. */
export function winnersOf({ game, names }: Progress): readonly number[] {
  return names.length > 1 && game.outcome ? game.outcome.winners : [];
}

/** Whether a person, and not only a computer, has won. */
export function isCheered(record: GameRecord): boolean {
  return winnersOf(progressOf(record)).some((seat) => !record.players[seat].bot);
}

function tallyLine({ record, earlierWins = [] }: MatchProps): string {
  const winners = winnersOf(progressOf(record));
  const list = record.players
    .map(({ name }, seat) => ({
      name: shownName(name),
      figure: (earlierWins[seat] ?? 0) + Number(winners.includes(seat)),
    }))
    .filter(({ figure }, _, all) => figure > 0 || all.length <= MOST_NAMED)
    .sort((a, b) => b.figure - a.figure)
    .map((player) => say("review.graph.playerFigure", player).replaceAll(" ", "\u00a0"));
  return say("game.tally", { list: list.join("\u00a0· ") });
}

/** Who has won how many matches, from the first rematch on. */
export const Tally: ComponentType<MatchProps> = memo<MatchProps>(
  (match) =>
    match.earlierWins?.some(Boolean) ? <p class="card tally">{tallyLine(match)}</p> : null,
  ({ record, earlierWins = [] }) => [...perTurnKeys(progressOf(record)), ...earlierWins],
);

/** For a shut box or a won match: the inlaid lid comes down, with a brass plaque and confetti. */
export function Celebration(match: MatchProps): VNode {
  const progress = progressOf(match.record);
  const winners = winnersOf(progress).map((seat) => shownName(progress.names[seat]));
  const isWon = winners.length > 0;
  const words = isWon ? listOf(winners) : say("box.shutPlaque");
  return (
    <div class={isWon ? "celebration won" : "celebration"} aria-hidden="true">
      <div class="lid" style={{ "--letters": words.length }}>
        <b>
          {isWon && <Icon name="crown" />}
          {words}
        </b>
        {isWon && <p>{tallyLine(match)}</p>}
      </div>
      {(!isWon || isCheered(match.record)) &&
        SCRAPS.map((style, scrap) => <i key={scrap} style={style} />)}
    </div>
  );
}
