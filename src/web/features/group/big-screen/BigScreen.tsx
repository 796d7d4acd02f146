import type { VNode } from "preact";
import type { GroupView } from "../../../../group/api.js";
import { say } from "../../../../text/say.js";
import { navigate, type ScreenProps } from "../../../device/address.js";
import { isRefusal, request } from "../../../device/group/client.js";
import { useKeepAwake } from "../../../device/keep-awake.js";
import { tablesOffered } from "../../../device/online/offered.js";
import { CodeForm } from "../../../ui/controls/Form.js";
import { Page } from "../../../ui/controls/Page.js";
import { QrCode } from "../../../ui/qr/QrCode.js";
import { ALL_TIME, monthOf } from "../../../ui/standings/periods.js";
import { keyIn } from "../joining.js";
import { type GroupSession, type InGroup, keyLink, useGroup, useLatest } from "../session.js";
import { CannotOpen, NoGroups } from "../Unavailable.js";
import { ChallengeBoard, Frame, HeatsBoard, StandingsBoard, useTicks } from "./boards.js";
import "../group.css";
import { useEffect, useRef } from "preact/hooks";
import "./big-screen.css";

const VIEWS = ["live", "month", "all", "heats", "challenge"] as const;
type View = (typeof VIEWS)[number];

/** How long a finished evening, or an open challenge, stays on show. */
const RECENT_MS = 24 * 60 * 60 * 1000;
/** Challenges grow old and months end while nothing changes in the group. */
const CLOCK_MS = 60_000;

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
  const card = useRef<HTMLElement>(null);
  // A remote control is slow to reach a field.
  useEffect(() => card.current?.querySelector("input")?.focus(), []);
  async function open(code: string): Promise<void> {
    const { key } = await request(null, "POST api/groups/screen", { body: { code } });
    navigate(`watch/${key}`, { replace: true });
  }
  return (
    <Page title={say("group.bigScreenButton")}>
      {failure && <p role="alert">{failure.message}</p>}
      <section ref={card} class="card stack big-code">
        <p>{say("bigScreen.pair.how")}</p>
        <CodeForm
          label={say("bigScreen.pair.label")}
          button={say("bigScreen.pair.hereButton")}
          onSubmit={open}
        />
      </section>
    </Page>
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
