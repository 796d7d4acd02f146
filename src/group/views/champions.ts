import { type Calendar, titlesOf } from "../../ledger/champions.js";
import { gameOf, type Played } from "../../ledger/ledger.js";
import { eachInSteps, type Steps } from "../../ledger/steps.js";
import { rowsIn } from "../../ledger/views.js";
import type { ChampionsView } from "../api.js";
import { roundsOf } from "../evening.js";
import type { Group } from "../state.js";

export function* championsView(group: Group, calendar: Calendar): Steps<ChampionsView> {
  const games: Played[] = [];
  yield* eachInSteps(group.results, (result) => {
    const game = gameOf(result);
    if (game) games.push(game);
  });
  const periods = yield* titlesOf(games, rowsIn(group), calendar);
  const view: ChampionsView = { periods, evenings: [] };
  for (const evening of group.evenings.toReversed()) {
    const { id, startedAt } = evening;
    const champion = roundsOf(group, evening).at(-1)?.[0].winner;
    if (champion) view.evenings.push({ id, startedAt, champion });
    yield;
  }
  return view;
}
