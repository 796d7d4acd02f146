import type { ComponentChildren, VNode } from "preact";
import type { EveningView, GroupView } from "../../../../group/api.js";
import { say, sentences } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { grouped } from "../../../../text/words.js";
import { navigate, type ScreenProps } from "../../../device/address.js";
import { isRefusal, request } from "../../../device/group/client.js";
import { useKeepAwake } from "../../../device/keep-awake.js";
import { tablesOffered } from "../../../device/online/offered.js";
import { Page } from "../../../ui/controls/Page.js";
import { TextField } from "../../../ui/controls/TextField.js";
import { QrCode } from "../../../ui/qr/QrCode.js";
import { ALL_TIME, monthOf, type Period } from "../../../ui/standings/periods.js";
import { figureOf } from "../../../ui/standings/StandingsTable.js";
import {
  type AtChallenge,
  describeBest,
  describeTurnout,
  FinishedMark,
} from "../challenge/Challenges.js";
import { Form } from "../forms/Form.js";
import { CannotOpen, NoGroups } from "../Groups.js";
import { describeChampion } from "../heats/Evening.js";
import { HeatSeats } from "../heats/HeatCard.js";
import { keyIn } from "../joining.js";
import {
  type GroupSession,
  type InGroup,
  keyLink,
  useGroup,
  useLatest,
  useStandings,
} from "../session.js";
import "../group.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { shownName } from "../../../../text/player.js";
import { Crown, FittedName } from "../results/GameLine.js";
import "./big-screen.css";

/** Draws its component again at every interval, and counts those that have passed. */
function useTicks(intervalMs: number): number {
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

const VIEWS = ["live", "month", "all", "heats", "challenge"] as const;
type View = (typeof VIEWS)[number];

/** How long a finished evening, or an open challenge, stays on show. */
const RECENT_MS = 24 * 60 * 60 * 1000;
/** Challenges grow old and months end while nothing changes in the group. */
const CLOCK_MS = 60_000;

function Frame({ caption, children }: { caption: string; children?: ComponentChildren }): VNode {
  return (
    <>
      <div class="big-stage">{children}</div>
      <p class="big-caption" role="status">
        {caption}
      </p>
    </>
  );
}

function StandingsBoard({ group, period }: InGroup & { period: Period }): VNode {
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

function HeatsBoard({ group, evening }: InGroup & { evening: EveningView }): VNode {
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

/** The server gives the member key only to a screen that a member has opened. */
function JoinCode({ group }: InGroup): VNode | null {
  const memberKey = useLatest(group, "GET api/group/screen", {})?.memberKey;
  if (!memberKey) return null;
  return (
    <aside class="big-join">
      <QrCode text={keyLink(group, "member", memberKey)} />
      <p>{say("bigScreen.join")}</p>
    </aside>
  );
}

function TypeCode({ failure }: { failure?: Error }): VNode {
  const [code, setCode] = useState("");
  const card = useRef<HTMLElement>(null);
  // A remote control is slow to reach a field.
  useEffect(() => card.current?.querySelector("input")?.focus(), []);
  async function open(): Promise<void> {
    const { key } = await request(null, "POST api/groups/screen", { body: { code } });
    navigate(`watch/${key}`, { replace: true });
  }
  return (
    <Page title={say("group.bigScreenButton")}>
      {failure && <p role="alert">{failure.message}</p>}
      <section ref={card} class="card stack big-code">
        <p>{say("bigScreen.pair.how")}</p>
        <Form button={say("bigScreen.pair.hereButton")} onSubmit={open}>
          <TextField
            required
            dir="ltr"
            inputMode="numeric"
            label={say("bigScreen.pair.label")}
            value={code}
            onChange={setCode}
          />
        </Form>
      </section>
    </Page>
  );
}

/** Who has finished, and the scores once everyone has. A class has none to show. */
function ChallengeBoard({ group, challenge }: AtChallenge): VNode {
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

/** What is going on: heats, else a fresh challenge, else the standings. */
function liveView({ isClass, evening, challenges: [challenge] }: GroupView): View {
  const isRecent = (time: string): boolean => Date.now() - Date.parse(time) < RECENT_MS;
  if (isClass) return "challenge";
  const hasHeats = evening && (evening.champion === null || isRecent(evening.startedAt));
  const hasChallenge = challenge && isRecent(challenge.setAt);
  if (
    hasHeats &&
    !(hasChallenge && evening.champion !== null && challenge.setAt > evening.startedAt)
  )
    return "heats";
  return hasChallenge ? "challenge" : "all";
}

function boardOf(group: GroupSession, view: View): VNode {
  const {
    evening,
    challenges: [challenge],
  } = group.view;
  if (view === "heats")
    return evening ? (
      <HeatsBoard group={group} evening={evening} />
    ) : (
      <Frame caption={say("heats.none")} />
    );
  if (view !== "challenge")
    return (
      <StandingsBoard group={group} period={view === "month" ? monthOf(new Date()) : ALL_TIME} />
    );
  return challenge ? (
    <ChallengeBoard key={challenge.id} group={group} challenge={challenge} />
  ) : (
    <Frame caption={say("bigScreen.noChallenge")} />
  );
}

function Watching({ watchKey, chosen }: { watchKey: string; chosen: View }): VNode {
  const group = useGroup(watchKey);
  useTicks(CLOCK_MS);
  useKeepAwake();
  if (isRefusal(group, "wrong-key")) return <TypeCode failure={group as Error} />;
  if (group instanceof Error) return <CannotOpen error={group} />;
  if (!group) return <Page title={say("group.opening")} />;
  const { name, isClass } = group.view;
  const view = chosen === "live" || isClass ? liveView(group.view) : chosen;
  return (
    <div class="big-screen">
      <div class="row spread">
        <h1>
          <bdi>{name}</bdi> <small>{say(`bigScreen.view.${view}`)}</small>
        </h1>
        {group.isOffline && <p role="alert">{say("groupRefusal.plain.unavailable")}</p>}
        {!isClass && (
          <nav class="group-tabs" aria-label={say("bigScreen.viewsLabel")}>
            {VIEWS.map((one) => (
              <a
                key={one}
                href={`#/watch/${watchKey}/${one}`}
                aria-current={one === chosen ? "page" : undefined}
              >
                {say(`bigScreen.view.${one}`)}
              </a>
            ))}
          </nav>
        )}
      </div>
      {boardOf(group, view)}
      <JoinCode group={group} />
    </div>
  );
}

/** `rest` is the watch key or a screen’s, and perhaps a view to stay on. The device stores nothing. */
export function BigScreen({ rest }: ScreenProps): VNode {
  if (!tablesOffered) return <NoGroups />;
  if (!rest) return <TypeCode />;
  const chosen = VIEWS.find((view) => rest.endsWith(`/${view}`)) ?? "live";
  return <Watching watchKey={keyIn(rest)} chosen={chosen} />;
}
