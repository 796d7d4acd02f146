import { formatOf } from "../rules/formats/index.js";
import { limitOf } from "../rules/match.js";
import type { Rules } from "../rules/settings.js";
import type { Game, Outcome } from "../rules/state.js";
import { aboutPlayer, shownName } from "./player.js";
import type { FormatMessage } from "./rules.js";
import { say, sentences } from "./say.js";
import { scoreText, standingColumn } from "./score.js";
import { listOf } from "./words.js";

type Names = readonly string[];

/** The values of a sentence about the players whose seats are included. */
function aboutSeats(names: Names, include: (seat: number) => boolean) {
  const some = names.filter((_, seat) => include(seat));
  const { name, you } = aboutPlayer(some[0] ?? "");
  return {
    name,
    you: you && some.length === 1,
    names: listOf(some.map(shownName)),
    count: some.length,
  };
}

/** A total at the limit counts only when the round is complete, which may be several turns away. */
function describeLimitReached(seat: number, { rules, totals, out }: Game, names: Names): string[] {
  if (out[seat] || totals[seat] < limitOf(rules)) return [];
  const id = `format.${rules.format}.limitReached` as FormatMessage<"limitReached">;
  return [say(id, { ...aboutPlayer(names[seat]), total: scoreText(rules, totals[seat]) })];
}

function describePot(before: Game, after: Game, names: Names): string[] {
  const gains = after.chips.map((chips, seat) => chips - before.chips[seat]);
  const chips = Math.max(...gains);
  const takers = { ...aboutSeats(names, (seat) => gains[seat] === chips), chips };
  return [
    after.endedTurn?.score === 0 ? say("format.pot.doubled") : [],
    say(takers.count === 1 ? "format.pot.taken" : "format.pot.split", takers),
    after.pot > 0 ? say("format.pot.kept", { chips: after.pot }) : [],
  ].flat();
}

/** Who has won a round, or what a turn has earned, in the formats that count those. */
function describeGains(seat: number, before: Game, after: Game, names: Names): string[] {
  const { rules } = before;
  const { earns, standing } = formatOf(rules);
  const [earlier, now] = [standing.of(before), standing.of(after)];
  if (earns) {
    const values = {
      ...aboutPlayer(names[seat]),
      earned: now[seat] - earlier[seat],
      total: now[seat],
    };
    const isLast = !after.outcome && now[seat] >= rules.target;
    return [
      say("format.points.earned", values),
      ...(isLast ? [say("format.points.lastRound")] : []),
    ];
  }
  const winners = aboutSeats(names, (each) => now[each] > earlier[each]);
  return after.wins && winners.count > 0 && names.length > 1
    ? [say("format.wins.roundWon", winners)]
    : [];
}

/** What the end of a turn did to the table: who took the pot, and who went out. */
export function describeTurnEffects(before: Game, after: Game, names: Names): string[] {
  const { seat } = after.endedTurn ?? before;
  const roundOver = after.round !== before.round || after.outcome !== null;
  const out = aboutSeats(names, (seat) => after.out[seat] && !before.out[seat]);
  return [
    roundOver && formatOf(after.rules).pot ? describePot(before, after, names) : [],
    describeGains(seat, before, after, names),
    out.count > 0 ? say("format.elimination.out", out) : [],
    roundOver ? [] : describeLimitReached(seat, after, names),
  ].flat();
}

function whyTheyWon(game: Game, { winners: [winner], reason }: Outcome, names: Names): string {
  if (reason === "shut-box") return say("outcome.byShutting");
  const { rules, totals, out } = game;
  return say(`format.${rules.format}.won`, {
    ...aboutSeats(names, (seat) => totals[seat] >= limitOf(rules)),
    best: standingColumn(game)?.cells[winner] ?? scoreText(rules, totals[winner]),
    rounds: game.round + 1,
    target: scoreText(rules, rules.target),
    allOut: out[winner],
  });
}

function whoPays({ chips }: Game, { winners }: Outcome, names: Names): string[] {
  const balances = names.map((name, seat) => ({
    ...aboutPlayer(name),
    chips: Math.abs(chips[seat]),
    sign: Math.sign(chips[seat]),
    won: winners.includes(seat),
  }));
  const gains = balances.filter(({ sign, won }) => sign > 0 && !won);
  const debts = balances.filter(({ sign }) => sign < 0);
  return [
    ...gains.map((balance) => say("format.pot.gains", balance)),
    // A shut box can win the match without making up for the rounds before it.
    ...debts.map((balance) =>
      say(balance.won ? "format.pot.winnerDown" : "format.pot.pays", balance),
    ),
    ...(debts.length === 0 ? [say("format.pot.nobodyPays")] : []),
  ];
}

interface SoloResult {
  readonly name: string;
  readonly total: number;
  /** Only in a format where turns earn something. */
  readonly earned?: number;
  /** 0 if that is not known, as of a match from a spreadsheet. */
  readonly rounds: number;
  /** Whether a shut box was the whole result. */
  readonly shut: boolean;
}

/** The headline of a game that was played alone. */
export function soloHeadline(
  rules: Rules,
  { name, total, earned = 0, rounds, shut }: SoloResult,
): string {
  if (shut) return say("outcome.soloShut");
  return formatOf(rules).earns && rounds > 0
    ? say(`format.${rules.format}.solo` as FormatMessage<"solo">, { points: earned, rounds })
    : say("outcome.soloScore", { ...aboutPlayer(name), total: scoreText(rules, total) });
}

function describeSolo(
  { rules, round, totals: [total], points, endedTurn }: Game,
  name: string,
): OutcomeText {
  const { isOneRound, earns } = formatOf(rules);
  const shut = endedTurn?.score === 0 && (rules.shutWins || !!isOneRound);
  const rounds = round + 1;
  const isSaid = isOneRound || (earns && !shut);
  return {
    headline: soloHeadline(rules, { name, total, earned: points?.[0], rounds, shut }),
    detail: isSaid ? "" : say("outcome.soloTotal", { total: scoreText(rules, total), rounds }),
  };
}

interface OutcomeText {
  readonly headline: string;
  readonly detail: string;
}

/** The result of a finished match: who won, then why, and who pays. */
export function describeOutcome(game: Game, names: Names): OutcomeText {
  const { outcome } = game;
  if (!outcome) throw new Error("the match is not over");
  if (names.length === 1) return describeSolo(game, names[0]);
  const winners = aboutSeats(names, (seat) => outcome.winners.includes(seat));
  const payments = formatOf(game.rules).pot ? whoPays(game, outcome, names) : [];
  return {
    headline: say(winners.count === 1 ? "outcome.winner" : "outcome.sharedWin", winners),
    detail: sentences(whyTheyWon(game, outcome, names), ...payments),
  };
}
