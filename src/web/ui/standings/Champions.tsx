import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Title } from "../../../ledger/champions.js";
import { say } from "../../../text/say.js";
import { listOf } from "../../../text/words.js";
import { Button } from "../controls/Button.js";
import { boundsOf, eveningTitle, periodTitle } from "./periods.js";
import "./standings.css";

const FIRST_LINES = 8;

interface ChampionsProps<Id> {
  periods: readonly Title<Id>[];
  evenings?: readonly { startedAt: string; champion: Id }[];
  titleOf: (player: Id) => string;
}

/** The roll, latest first. Years are always on show. */
export function Champions<Id>(props: ChampionsProps<Id>): VNode | null {
  const { periods, evenings = [], titleOf } = props;
  const [showsAll, setShowsAll] = useState(false);
  const all = [
    ...periods.map(({ period, champions }) => ({
      time: Number(boundsOf(period)?.to),
      title: periodTitle(period),
      champions,
      isYear: !period.includes("-"),
    })),
    ...evenings.map(({ startedAt, champion }) => ({
      time: Date.parse(startedAt),
      title: eveningTitle(startedAt),
      champions: [champion],
      isYear: false,
    })),
  ].sort((a, b) => b.time - a.time);
  if (all.length === 0) return null;
  const lines = all.filter(({ isYear }, index) => showsAll || isYear || index < FIRST_LINES);
  return (
    <section class="card stack tight">
      <h2>{say("standings.champions")}</h2>
      <dl class="champions">
        {lines.map(({ title, champions, isYear }, index) => (
          <div key={index} class={isYear ? "year" : undefined}>
            <dt>{title}</dt>
            <dd>{listOf(champions.map(titleOf))}</dd>
          </div>
        ))}
      </dl>
      {lines.length < all.length && (
        <Button onClick={() => setShowsAll(true)}>{say("standings.earlierButton")}</Button>
      )}
    </section>
  );
}
