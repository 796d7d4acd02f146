// A finished game in one line.
import type { PlayerReview, Review } from "../coach/review.js";
import { aboutPlayer } from "./player.js";
import { say, sentences } from "./say.js";

/** Luck within this share of the yardstick is called ordinary. */
const ORDINARY_LUCK = 0.15;

export function diceOf(
  { luck }: PlayerReview,
  yardstick: number,
): "ordinary" | "lucky" | "unlucky" {
  if (Math.abs(luck) <= ORDINARY_LUCK * yardstick) return "ordinary";
  return luck > 0 ? "lucky" : "unlucky";
}

export function summarisePlay(player: PlayerReview, yardstick: number): string {
  const { decisions, errors } = player;
  return say("review.play.summary", { dice: diceOf(player, yardstick), decisions, errors });
}

/** Who had the best dice, and who gave least away by decision, unless several were level. */
function describeCompany(players: readonly PlayerReview[], names: readonly string[]): string {
  const judged = players.flatMap((player, seat) =>
    player.turns > 0 ? { ...player, name: names[seat] } : [],
  );
  if (judged.length === 0) return "";
  const [luckiest] = judged.toSorted((a, b) => b.luck - a.luck);
  const rate = ({ cost, decisions }: PlayerReview): number => cost / decisions;
  const [best, second] = judged
    .filter(({ decisions }) => decisions > 0)
    .sort((a, b) => rate(a) - rate(b));
  const errors = judged.reduce((total, player) => total + player.errors, 0);
  return sentences(
    say("review.recap.bestDice", aboutPlayer(luckiest.name)),
    second && rate(best) < rate(second)
      ? say("review.recap.bestPlay", aboutPlayer(best.name))
      : say("review.recap.errors", { errors }),
  );
}

/** A game in one line: the reader's own, or without a seat everyone's. Empty if it had no dice. */
export function describeRecap(
  { players, yardstick, exact }: Pick<Review, "players" | "yardstick" | "exact">,
  names: readonly string[],
  seat?: number,
): string {
  const own = seat !== undefined && players[seat].turns > 0 && players[seat];
  const line = own ? summarisePlay(own, yardstick) : describeCompany(players, names);
  return line && sentences(!exact && say("review.recap.estimate"), line);
}
