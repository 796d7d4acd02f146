import { gameOdds } from "../../library/matches.js";
import { checkPlayerCount, startGame } from "../../rules/game.js";
import { chips, percent } from "../../text/figures.js";
import { estimateNote, valueTitle } from "../../text/hint.js";
import { unwrap } from "../../text/problems.js";
import { printJson, printReport } from "../analysis/report.js";
import { counted } from "../io/english.js";
import { thinking } from "../io/prose.js";
import { table } from "../io/table.js";
import { numberOrText, type RuleFlags, rulesFromFlags } from "../usage/rule-flags.js";

export function oddsCommand(flags: RuleFlags & { players: string; json?: boolean }): void {
  const rules = rulesFromFlags(flags);
  const players = unwrap(checkPlayerCount(rules, numberOrText(flags.players)));
  const odds = thinking(() => gameOdds(startGame(rules, players)));
  if (flags.json) {
    printJson(odds);
    return;
  }

  const [unit, figures] = odds.winShare
    ? (["chance", odds.winShare.map((share) => percent(share, odds.exact ? 2 : 1))] as const)
    : (["chips", odds.expectedChips.map((amount) => chips(amount, odds.exact ? 3 : 2))] as const);
  printReport(
    rules,
    `${counted(players, "player")}, all playing ${odds.winShare ? "to win" : "for the chips of one round"}`,
    table(
      [
        { title: "Player", align: "right" },
        { title: valueTitle({ goal: "win", unit }), align: "right" },
      ],
      figures.map((figure, seat) => [String(seat + 1), figure]),
    ),
    !odds.exact && estimateNote(),
  );
}
