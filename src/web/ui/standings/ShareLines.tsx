// Results as a few lines for a chat. They hold no link, since a group's links are its keys.
import type { VNode } from "preact";
import type { GameView } from "../../../ledger/views.js";
import { isolated } from "../../../text/direction.js";
import { aboutPlayer, shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { standingFigure } from "../../../text/score.js";
import { listOf } from "../../../text/words.js";
import { ShareButton } from "../share/ShareDialog.js";

type Seat = Pick<GameView["seats"][number], "name" | "won" | "standing">;

interface ShareLinesProps {
  /** What the lines are of, such as a group and a month. */
  about: readonly (string | undefined)[];
  lines: readonly string[];
}

export function ShareLines({ about, lines }: ShareLinesProps): VNode {
  const heading = about.flatMap((part) => (part ? isolated(part) : [])).join(" · ");
  const label = say("share.openButton");
  return <ShareButton label={label} title={label} text={[heading, ...lines].join("\n")} />;
}

/** "Ada 3 · Ben 8" */
export function scoresLine(rules: GameView["rules"], seats: readonly Seat[]): string {
  return seats
    .map(({ name, standing }) => `${shownName(name)} ${standingFigure(rules, standing)}`)
    .join(" · ");
}

/** Who won, if anyone had a rival, and the scores. */
export function resultLines(rules: GameView["rules"], seats: readonly Seat[]): string[] {
  const winners = seats.filter(({ won }) => won).map(({ name }) => name);
  const scores = scoresLine(rules, seats);
  if (seats.length < 2) return [scores];
  return winners.length === 1
    ? [say("outcome.winner", aboutPlayer(winners[0])), scores]
    : [say("outcome.sharedWin", { names: listOf(winners.map(shownName)) }), scores];
}
