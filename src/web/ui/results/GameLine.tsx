// The rows of a `.result-list`, in History and in a group.
import type { VNode } from "preact";
import type { Ledger, Played } from "../../../ledger/ledger.js";
import { rulesOf } from "../../../ledger/summary.js";
import { type GameView, seatViews } from "../../../ledger/views.js";
import { soloHeadline } from "../../../text/outcome.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { standingFigure } from "../../../text/score.js";
import { timeWords } from "../../device/dates.js";
import { rulesNameOf } from "../../device/ledger/rules-name.js";
import { Button } from "../controls/Button.js";
import { resultLines } from "../standings/ShareLines.js";
import "./result-list.css";

const SEATS_SHOWN = 6;

export interface Line extends Pick<GameView, "seats" | "rules"> {
  notes: readonly (string | false)[];
  headline?: string;
  /** Stands beside the headline. */
  mark?: string | false;
  isStruck?: boolean;
  /** Every seat is shown, as where versions are compared. */
  isWhole?: boolean;
}

/** Short notes on one line, which breaks between them before it breaks one. */
function Notes({ notes }: Pick<Line, "notes">): VNode {
  return (
    <span class="soft line-notes">
      {notes.filter(Boolean).map((note, index, all) => (
        <span key={index}>{index < all.length - 1 ? `${note}\u00a0· ` : note}</span>
      ))}
    </span>
  );
}

/** Who won and each player's figure, above a line of notes. */
export function GameLine(line: Line): VNode {
  const { seats, rules, notes, mark, headline = resultLines(rules, seats)[0] } = line;
  const shown = seats.filter(({ won }, seat) => line.isWhole || won || seat < SEATS_SHOWN);
  const count = seats.length - shown.length;
  return (
    <span class={line.isStruck ? "game-line struck" : "game-line"}>
      <span>
        <b>{headline}</b> {mark && <small>{mark}</small>}{" "}
      </span>
      {seats.length > 1 && (
        <span class="game-line-seats">
          {shown.map(({ name, standing, won }, seat) => (
            <span key={seat} class={won ? "winner" : undefined}>
              <bdi>{shownName(name)}</bdi> {standingFigure(rules, standing)}{" "}
            </span>
          ))}
          {count > 0 && <span>{say("history.game.morePlayers", { count })} </span>}
        </span>
      )}
      <Notes notes={notes} />
    </span>
  );
}

/** The line of a game in History, which knows more of a game played alone than a group's view does. */
export function keptLine(ledger: Ledger, game: Played): Line & { headline: string } {
  const [rules, seats] = [rulesOf(game), seatViews({ ledger, isOrganiser: true }, game)];
  const [{ total, standing, turns }] = game.seats;
  const figures = { total: total ?? 0, earned: standing ?? 0, rounds: turns, shut: game.boxShut };
  return {
    rules,
    seats,
    headline:
      seats.length === 1
        ? soloHeadline(rules, { name: seats[0].name, ...figures })
        : resultLines(rules, seats)[0],
    mark: game.daily !== undefined && say("history.game.dailyMark"),
    notes: [timeWords(game.finishedAt), rulesNameOf(game)],
  };
}

export function MoreRow({ onMore }: { onMore: () => void }): VNode {
  function showMore({ currentTarget }: MouseEvent): void {
    // Focus steps back to the last game, so that the next Tab reaches the first of the new ones.
    const last = (currentTarget as Element).closest("li")?.previousElementSibling;
    last?.querySelector<HTMLElement>("a, button, input")?.focus();
    onMore();
  }
  return (
    <li class="result-more">
      <Button onClick={showMore}>{say("history.list.moreButton")}</Button>
    </li>
  );
}
