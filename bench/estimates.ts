import { placeOf, rankChoices } from "../src/coach/choices.js";
import { positionsOf } from "../src/coach/positions.js";
import { newGame } from "../src/library/games.js";
import { sumOf } from "../src/rules/box/tiles.js";
import { seatsToPlay } from "../src/rules/match.js";
import type { Rules } from "../src/rules/settings.js";
import type { Game } from "../src/rules/state.js";
import { analyseTurn } from "../src/solver/analysis.js";
import { estimateStakes } from "../src/solver/estimate/estimate.js";
import { forecasterFor, stakesOf } from "../src/solver/match/choose-method.js";
import type { Stakes } from "../src/solver/match/stakes.js";
import { modelOf } from "../src/solver/turn-model.js";
import { aimAt, planFor, planTurn, type TurnPlan } from "../src/solver/turn-plan.js";
import { randomMatch } from "../test-support/arbitraries.js";
import { printRow, printTitles, setUpLabel } from "./markdown.js";
import { endingsOf, winShare } from "./solver/win-share.js";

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
  [{ rows: 2 }, 2],
  [{ format: "wins", rounds: 2, shutWins: false, starter: "rotating" }, 2],
  [{ format: "wins", rounds: 5 }, 2],
  [{ format: "points", target: 80, shutWins: false }, 2],
  [{ format: "points", target: 120, targetCheck: "turn" }, 2],
];

const LONG_MATCHES: SetUp[] = [
  [{ format: "rounds", scoring: "count" }, 3],
  [{ format: "rounds", rounds: 2, tiles: 6 }, 3],
  [{ format: "elimination", target: 10 }, 3],
  [{ format: "target", targetCheck: "turn", scoring: "count", target: 4 }, 4],
];

function planOn(game: Game, after: Stakes["after"]): TurnPlan {
  const model = modelOf(game.rules);
  return planTurn(
    model,
    aimAt(
      model,
      Float64Array.from(after, (values) => values[game.seat]),
    ),
  );
}

/** Every seat's value when the turn is played by a plan, for these stakes. */
function valuesOf(plan: TurnPlan, after: Stakes["after"]): number[] {
  const endings = [...endingsOf(plan)];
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
    const { exact, after } = stakesOf(modelOf(game.rules), game);
    if (!exact) throw new Error(`${setUpLabel(rules, players)} has no exact answer`);
    const guess = estimateStakes(modelOf(game.rules), game, forecasterFor(game.rules));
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

/** Seat 0 meets rivals who play for score: first as one of them, then on the estimate alone. */
function printGains(): void {
  printTitles("Set-up", "Wins by `score`", "Wins by the estimate");
  for (const [rules, players] of LONG_MATCHES) {
    const start = newGame(rules, players);
    const forScore = endingsOf(planFor(start.rules, "score"));
    const onEstimate = (game: Game): Float64Array =>
      game.seat === 0
        ? endingsOf(
            planOn(game, estimateStakes(modelOf(game.rules), game, forecasterFor(game.rules))),
          )
        : forScore;
    const shares = [() => forScore, onEstimate].map((play) => winShare(start, 0, play));
    printRow(setUpLabel(rules, players), ...shares.map((share) => `${inPoints(share, 3)}%`));
  }
}

/** Where the dice pass, each position of some seeded rounds is held against the exact answer. */
function printPassingErrors(): void {
  printTitles("Set-up", "Mean error in the odds", "Largest", "Lost by the estimate in a round");
  for (const rules of [
    { pass: "roll" },
    { pass: "roll", tiles: 10 },
    { pass: "roll", shutWins: false },
  ]) {
    const [errors, rounds] = [[] as number[], 100];
    let lost = 0;
    for (let seed = 0; seed < rounds; seed++) {
      for (const game of positionsOf(randomMatch(newGame(rules).rules, 2, seed))) {
        if (game.outcome || seatsToPlay(game).length < 2) continue;
        const plan = planOn(
          game,
          estimateStakes(modelOf(game.rules), game, forecasterFor(game.rules)),
        );
        const [guess] = rankChoices(plan, game);
        const truth = rankChoices(analyseTurn(game, "win"), game);
        errors.push(Math.abs(guess.value - truth[0].value));
        lost += truth[placeOf(guess, truth)].cost / 2;
      }
    }
    const figures = [sumOf(errors) / errors.length, Math.max(...errors)].map((error) =>
      inPoints(error, 2),
    );
    printRow(setUpLabel(rules, 2), ...figures, inPoints(lost / rounds, 4));
  }
}

export function run(): void {
  printErrors();
  console.log();
  printPassingErrors();
  console.log();
  printGains();
}
