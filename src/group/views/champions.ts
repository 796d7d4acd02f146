import { type Calendar, titlesOf } from "../../ledger/champions.js";
import { gameOf } from "../../ledger/ledger.js";
import { rowsIn } from "../../ledger/views.js";
import type { ChampionsView } from "../api.js";
import { roundsOf } from "../evening.js";
import type { Group } from "../state.js";

/** It awaits `pause` after each period and evening, so that a large group holds up nobody for long. */
export async function championsView(
  group: Group,
  calendar: Calendar,
  pause: () => Promise<unknown>,
): Promise<ChampionsView> {
  const view: ChampionsView = { periods: [], evenings: [] };
  const games = group.results.map(gameOf).filter((game) => game !== null);
  for (const title of titlesOf(games, rowsIn(group), calendar)) {
    if (title.champions.length > 0) view.periods.push(title);
    await pause();
  }
  for (const evening of group.evenings.toReversed()) {
    const { id, startedAt } = evening;
    const champion = roundsOf(group, evening).at(-1)?.[0].winner;
    if (champion) view.evenings.push({ id, startedAt, champion });
    await pause();
  }
  return view;
}
