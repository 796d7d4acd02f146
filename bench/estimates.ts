import { meanOf, planned, playOut } from "../e2e/support/play-out.js";
import { seededRandom } from "../src/bots/seeded-random.js";
import { newGame } from "../src/library/games.js";
import type { Rules } from "../src/rules/settings.js";
import type { Game } from "../src/rules/state.js";
import { sumOf } from "../src/rules/tiles.js";
import { boxOf } from "../src/solver/box.js";
import { estimateStakes } from "../src/solver/estimate/estimate.js";
import { endingsUnder } from "../src/solver/follow.js";
import { stakesOf } from "../src/solver/match/choose-method.js";
import { finalShares, type Stakes } from "../src/solver/match/stakes.js";
import { recent } from "../src/solver/recent.js";
import { aimAt, planFor, planTurn, type TurnPlan } from "../src/solver/turn-plan.js";
import { printRow, printTitles, setUpLabel } from "./solver/markdown.js";

type SetUp = [Partial<Rules>, number];

const SOLVED: SetUp[] = [
  [{}, 4],
  [{}, 20],
  [{ scoring: "count" }, 20],
  [{ scoring: "digits" }, 5],
  [{ format: "rounds" }, 2],
  [{ format: "rounds", rounds: 10, shutWins: false }, 2],
  [{ format: "target", shutWins: false }, 2],
  [{ format: "elimination" }, 2],
  [{ format: "elimination", targetCheck: "turn" }, 2],
  [{ format: "elimination", scoring: "digits", target: 100 }, 2],
];

const UNSOLVED: SetUp[] = [
  [{ format: "rounds" }, 3],
  [{ format: "target", shutWins: false, target: 30 }, 3],
  [{ format: "elimination", target: 30 }, 4],
  [{ format: "rounds", scoring: "digits" }, 2],
];

const MATCHES = 2000;

function planOn(game: Game, after: Stakes["after"]): TurnPlan {
  const box = boxOf(game.rules);
  return planTurn(
    box,
    aimAt(
      box,
      Float64Array.from(after, (values) => values[game.seat]),
    ),
  );
}

/** Every seat's value when the turn is played by a plan, for these stakes. */
function valuesOf({ box, policy }: TurnPlan, after: Stakes["after"]): number[] {
  const endings = [...endingsUnder(box, policy, box.graph.boards - 1)];
  return Array.from(after[0], (_, seat) =>
    sumOf(endings.map((chance, rank) => chance * after[rank][seat])),
  );
}

function inPoints(share: number, places: number): string {
  return (100 * Math.abs(share)).toFixed(places);
}

function printErrors(): void {
  printTitles("Set-up", "Error in the odds", "Lost by the estimate", "Lost by `score`");
  for (const [rules, players] of SOLVED) {
    const game = newGame(rules, players);
    const { exact, after } = stakesOf(boxOf(game.rules), game);
    if (!exact) throw new Error(`${setUpLabel(rules, players)} has no exact answer`);
    const guess = estimateStakes(boxOf(game.rules), game);
    const truth = valuesOf(planOn(game, after), after);
    const errors = valuesOf(planOn(game, guess), guess).map((value, seat) =>
      Math.abs(value - truth[seat]),
    );
    const lost = (plan: TurnPlan): string => inPoints(truth[0] - valuesOf(plan, after)[0], 4);
    printRow(
      setUpLabel(rules, players),
      inPoints(Math.max(...errors), 2),
      lost(planOn(game, guess)),
      lost(planFor(game.rules, "score")),
    );
  }
}

/** Seat 0 plays each match twice, with the same dice: on the estimate alone, and for score. */
function printGains(): void {
  printTitles("Set-up", "Wins for `score`", "Gain by the estimate");
  for (const [rules, players] of UNSOLVED) {
    const start = newGame(rules, players);
    const plans = recent<TurnPlan>(2000);
    const forScore = planned(() => planFor(start.rules, "score"));
    const onEstimate = planned((game) =>
      plans(`${game.round} ${game.totals}`, () =>
        planOn(game, estimateStakes(boxOf(game.rules), game)),
      ),
    );
    const [plain, keen] = [forScore, onEstimate].map((first) => {
      const seats = start.totals.map((_, seat) => (seat === 0 ? first : forScore));
      return Array.from({ length: MATCHES }, (_, seed) => {
        const end = playOut(start, seats, seededRandom(seed));
        return finalShares(end, end.outcome?.winners ?? [])[0];
      });
    });
    const { mean, error } = meanOf(keen.map((share, match) => share - plain[match]));
    const gain = `${mean < 0 ? "−" : "+"}${inPoints(mean, 2)} ± ${inPoints(1.96 * error, 2)}`;
    printRow(setUpLabel(rules, players), `${inPoints(meanOf(plain).mean, 1)}%`, gain);
  }
}

export function run(): void {
  printErrors();
  console.log();
  printGains();
}
