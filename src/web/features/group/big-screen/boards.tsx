// What the big screen can show: standings, heats or a challenge.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EveningView } from "../../../../group/api.js";
import { shownName } from "../../../../text/player.js";
import { say, sentences } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { grouped } from "../../../../text/words.js";
import type { Period } from "../../../ui/standings/periods.js";
import { figureOf } from "../../../ui/standings/StandingsTable.js";
import {
  type AtChallenge,
  describeBest,
  describeTurnout,
  FinishedMark,
} from "../challenge/parts.js";
import { Crown, describeChampion, FittedName, HeatSeats } from "../heats/HeatCard.js";
import { type InGroup, useLatest, useStandings } from "../session.js";

/** Draws its component again at every interval, and counts those that have passed. */
export function useTicks(intervalMs: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((last) => last + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return ticks;
}

interface ScoreboardRow {
  name: string;
  /** Null for someone who has played too little. */
  rank?: number | null;
  figure?: ComponentChildren;
  /** Smaller, after the figure. */
  aside?: string;
  isFaint?: boolean;
}

const COLUMN_LENGTH = 14;
const MOST_COLUMNS = 3;
const FEWEST_LINES = 7;
const PAGE_MS = 10_000;

/** Names as large as their number allows. Any more than fit take turns, a page at a time. */
function Scoreboard({ rows }: { rows: readonly ScoreboardRow[] }): VNode {
  const pages = Math.ceil(rows.length / (COLUMN_LENGTH * MOST_COLUMNS)) || 1;
  const turn = useTicks(PAGE_MS);
  const length = Math.ceil(rows.length / pages);
  const start = (turn % pages) * length;
  const columns = Math.min(MOST_COLUMNS, Math.ceil(length / 10)) || 1;
  const lines = Math.max(FEWEST_LINES, Math.ceil(length / columns));
  return (
    <ol class="board" style={{ "--columns": columns, "--lines": lines }}>
      {rows.slice(start, start + length).map(({ name, rank, figure, aside, isFaint }, index) => (
        <li key={index} class={isFaint ? "faint" : undefined}>
          <span class="rank">{rank === null ? "–" : rank && grouped(rank)}</span>
          <FittedName name={shownName(name)} />
          <b>{figure}</b>
          {aside && <small>{aside}</small>}
        </li>
      ))}
    </ol>
  );
}

export function Frame({
  caption,
  children,
}: {
  caption: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <>
      <div class="big-stage">{children}</div>
      <p class="big-caption" role="status">
        {caption}
      </p>
    </>
  );
}

export function StandingsBoard({ group, period }: InGroup & { period: Period }): VNode {
  const standings = useStandings(group, period);
  if (!standings?.games) return <Frame caption={standings ? say("standings.none") : ""} />;
  const hasRivals = standings.toRank.kind === "contests";
  const legend = hasRivals ? say("standings.note.rank") : say("standings.note.average");
  const rows = standings.players.map((row) => ({
    name: row.name,
    rank: row.rank,
    figure: figureOf(row, hasRivals ? "extraWins" : "average"),
    isFaint: row.rank === null,
  }));
  const unranked =
    rows.some(({ isFaint }) => isFaint) && say("standings.unranked", standings.toRank);
  return (
    <Frame caption={sentences(legend, unranked)}>
      <Scoreboard rows={rows} />
    </Frame>
  );
}

/** Up to this many tables are all shown. Of more, those that nobody has reached yet make room. */
const FEW_TABLES = 6;

export function HeatsBoard({ group, evening }: InGroup & { evening: EveningView }): VNode {
  const all = evening.rounds.flat();
  const final = all[all.length - 1];
  if (!final.seats.includes(null)) {
    const turn = final.soFar && { name: shownName(group.nameOf(final.soFar.turn)) };
    return (
      <Frame caption={turn ? say("bigScreen.toPlay", turn) : ""}>
        <section
          class="big-final"
          aria-live="polite"
          style={{ "--seats": Math.max(3, final.seats.length) }}
        >
          {evening.champion !== null && (
            <h2 class="big-champion">
              <Crown />
              <FittedName name={describeChampion(group, evening)} />
            </h2>
          )}
          <HeatSeats group={group} evening={evening} table={final} />
        </section>
      </Frame>
    );
  }
  const tables = all.filter(({ seats }) => all.length <= FEW_TABLES || seats.some(Boolean));
  const columns = Math.min(tables.length, Math.ceil(Math.sqrt(tables.length * 1.4)));
  const seats = Math.max(4, ...tables.map((table) => table.seats.length));
  return (
    <Frame caption="">
      <div
        class="big-heats"
        style={{
          "--columns": columns,
          "--rows": Math.ceil(tables.length / columns),
          "--seats": seats,
        }}
      >
        {tables.map((table) => (
          <section key={table.number} class={table.next ? "card heat own" : "card heat"}>
            {table.next && (
              <small>{say(table.soFar ? "challenge.playingMark" : "bigScreen.upNext")}</small>
            )}
            <HeatSeats group={group} evening={evening} table={table} />
          </section>
        ))}
      </div>
    </Frame>
  );
}

/** Who has finished, and the scores once everyone has. A class has none to show. */
export function ChallengeBoard({ group, challenge }: AtChallenge): VNode {
  const seen = useLatest(group, "GET api/group/challenges/:challenge", {
    challenge: challenge.id,
  });
  const { finished, playing, rules } = seen ?? challenge;
  const scores = seen?.scores ?? [];
  const scored = scores.map(({ person, rank, score }) => ({
    name: group.nameOf(person),
    rank,
    figure: scoreText(rules, score),
  }));
  // Without scores, it shows whom they wait for.
  const awaited = seen?.scores ? [] : group.roster.map(({ id }) => id);
  const others = [...new Set([...awaited, ...finished, ...playing])]
    .filter((id) => !scores.some(({ person }) => person === id))
    .map(
      (id): ScoreboardRow => ({
        name: group.nameOf(id),
        figure: finished.includes(id) && <FinishedMark />,
        aside: playing.includes(id) ? say("challenge.playingMark") : undefined,
        isFaint: !finished.includes(id) && !playing.includes(id),
      }),
    );
  return (
    <Frame
      caption={sentences(
        describeTurnout(seen ?? challenge),
        seen && !group.view.isClass && (describeBest(seen) || say("bigScreen.scoresLater")),
      )}
    >
      <Scoreboard rows={[...scored, ...others]} />
    </Frame>
  );
}
