import { limitOf } from "../rules/match.js";
import type { Game } from "../rules/state.js";
import { doing } from "./narration.js";
import { counted, grouped, listOf, signed } from "./words.js";

type Names = readonly string[];

function namesOf(names: Names, include: (seat: number) => boolean): string[] {
  return names.filter((_, seat) => include(seat));
}

/** Names with a verb that agrees with them. */
function allDoing(names: Names, verb: string, thirdPerson?: string): string {
  return names.length === 1 ? doing(names[0], verb, thirdPerson) : `${listOf(names)} ${verb}`;
}

/** A total at the limit counts only when the round is complete, which may be several turns away. */
function describeLimitReached({ seat }: Game, after: Game, names: Names): string[] {
  const { format } = after.rules;
  if (after.out[seat] || after.totals[seat] < limitOf(after.rules)) return [];
  const total = `${doing(names[seat], "have", "has")} ${grouped(after.totals[seat])}`;
  if (format === "target") return [`${total}, so this round is the last.`];
  return format === "elimination" ? [`${total}: out when the round ends.`] : [];
}

/** What the end of a turn did to the table: who took the pot, and who went out. */
export function describeRoundNews(before: Game, after: Game, names: Names): string[] {
  const news: string[] = [];
  const roundOver = after.round !== before.round || after.outcome !== null;
  if (after.rules.format === "pot" && roundOver) {
    const most = Math.max(...after.chips.map((chips, seat) => chips - before.chips[seat]));
    const takers = namesOf(names, (seat) => after.chips[seat] - before.chips[seat] === most);
    const gain = `${counted(most, "chip")} up`;
    news.push(
      takers.length === 1
        ? `${allDoing(takers, "take")} the pot, ${gain}.`
        : `${allDoing(takers, "split")} the pot${most > 0 ? `, ${gain} each` : ""}.`,
    );
    if (after.pot > 0) news.push(`The pot keeps ${counted(after.pot, "chip")}.`);
  }
  const out = namesOf(names, (seat) => after.out[seat] && !before.out[seat]);
  if (out.length > 0) news.push(`${allDoing(out, "are", "is")} out.`);
  if (!roundOver) news.push(...describeLimitReached(before, after, names));
  return news;
}

function whyTheyWon(game: Game, names: Names): string {
  const { rules, totals, chips, outcome } = game;
  const [winner] = outcome?.winners ?? [];
  const total = grouped(totals[winner]);
  switch (outcome?.reason) {
    case "shut-box":
      return "Shutting the box wins at once.";
    case "last-in":
      return `Everyone else reached ${grouped(rules.target)}.`;
    case "lowest-of-last-out":
      return `The last players went out together, and ${total} is the lowest of their totals.`;
    case "most-chips":
      return `${signed(chips[winner])} is the most chips after ${counted(rules.rounds, "round")}.`;
    default: {
      if (rules.format === "single") return `${total} is the lowest score.`;
      const lowest = `${total} is the lowest total`;
      if (rules.format === "rounds") return `${lowest} after ${counted(rules.rounds, "round")}.`;
      const passed = namesOf(names, (seat) => totals[seat] > rules.target);
      return `${listOf(passed)} passed ${grouped(rules.target)}, and ${lowest}.`;
    }
  }
}

function whoPays({ rules, chips, outcome }: Game, names: Names): string[] {
  if (rules.format !== "pot") return [];
  const debts = names.flatMap((name, seat) =>
    chips[seat] < 0 ? [`${doing(name, "pay")} ${counted(-chips[seat], "chip")}`] : [],
  );
  const gains = names.flatMap((name, seat) =>
    chips[seat] > 0 && !outcome?.winners.includes(seat)
      ? [`${doing(name, "gain")} ${counted(chips[seat], "chip")}.`]
      : [],
  );
  return [...gains, debts.length > 0 ? `${listOf(debts)}.` : "Nobody pays."];
}

/** The result of a finished match: who won, then why, and who pays. */
export function describeOutcome(game: Game, names: Names): { headline: string; detail: string } {
  if (names.length === 1) {
    const rounds = game.rules.format === "single" ? "" : counted(game.round + 1, "round");
    const detail = rounds && `A total of ${grouped(game.totals[0])} in ${rounds}.`;
    const shut = game.endedTurn?.open.length === 0 && (game.rules.shutWins || !rounds);
    const headline = shut ? "Box shut!" : `${names[0]} scored ${grouped(game.totals[0])}`;
    return { headline, detail };
  }
  const winners = namesOf(names, (seat) => game.outcome?.winners.includes(seat) ?? false);
  return {
    headline:
      winners.length === 1 ? `${allDoing(winners, "win")}!` : `${listOf(winners)} share the win`,
    detail: [whyTheyWon(game, names), ...whoPays(game, names)].join(" "),
  };
}
