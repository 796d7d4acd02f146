import { useEffect, useRef, useState } from "preact/hooks";
import type { GroupView } from "../../../group/api.js";
import type { PersonId, Role } from "../../../ledger/ledger.js";
import type { PersonView, StandingsView } from "../../../ledger/views.js";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import { inLanguage, say } from "../../../text/say.js";
import {
  type Answer,
  type Input,
  isRefusal,
  type Route,
  request,
} from "../../device/group/client.js";
import type { Membership } from "../../device/group/memberships.js";
import { waitingFor } from "../../device/group/unsent.js";
import { sendWaiting } from "../../device/ledger/device.js";
import { attempt, notifyFailure } from "../../device/notices.js";
import { boundsOf, type Period } from "../../ui/standings/periods.js";
import { copies, forgetSeen, personNow, rosterOf, updateMembership } from "./joining.js";

/** A group as one key sees it, kept up to date. */
export interface GroupSession {
  readonly key: string;
  readonly view: GroupView;
  /** In alphabetical order. */
  readonly roster: readonly PersonView[];
  /** Whose device this is. */
  readonly me: PersonView | null;
  readonly isOrganiser: boolean;
  /** If so, all that it shows is what this device last saw. */
  readonly isOffline: boolean;
  /** False if the device has no copy either, and knows only the roster. */
  readonly isSeen: boolean;
  /** As it is stored: show it with `shownName`. */
  nameOf(person: PersonId): string;
  ask<R extends Route>(route: R, input: Input<R>): Promise<Answer<R>>;
  /** As `ask`, and the view has caught up when it ends, also after a refusal. */
  change<R extends Route>(route: R, input: Input<R>): Promise<Answer<R>>;
  refresh(): Promise<void>;
}

export interface InGroup {
  group: GroupSession;
}

const POLL_MS = 3000;

const collator = inLanguage(Intl.Collator);

interface Followed {
  view?: GroupView;
  failure?: Error;
}

/** Polls for a key’s view. That of a group which this device has `joined` has a copy to fall back on. */
function useView(key: string, joined?: string): [Followed, () => Promise<void>] {
  const [followed, setFollowed] = useState<Followed & { key?: string }>({});
  const refresh = useRef(async () => {});
  useEffect(() => {
    let view: GroupView | undefined;
    let timer: ReturnType<typeof setTimeout>;
    let [isWanted, hasFailed] = [true, false];
    async function poll(): Promise<void> {
      let failure: Error | undefined;
      const known = view;
      try {
        const fresh = await request(key, "GET api/group", { query: { since: view?.revision } });
        if (fresh && fresh.revision >= (view?.revision ?? 0)) view = fresh;
      } catch (error) {
        failure = error as Error;
      }
      const copy = joined && failure && !view ? await copies.view(joined) : undefined;
      if (!isWanted) return;
      if (joined && view && view !== known) void copies.keepView(view);
      if (joined && isRefusal(failure, "wrong-key")) forgetSeen(joined);
      if (hasFailed && !failure) void sendWaiting();
      if (view !== known || failure || hasFailed) setFollowed({ key, view: view ?? copy, failure });
      hasFailed = failure !== undefined;
      clearTimeout(timer);
      if (!isRefusal(failure, "wrong-key")) timer = setTimeout(pollIfSeen, POLL_MS);
    }
    const pollIfSeen = (): unknown => document.hidden || poll();
    refresh.current = poll;
    void poll();
    document.addEventListener("visibilitychange", pollIfSeen);
    return () => {
      isWanted = false;
      refresh.current = async () => {};
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", pollIfSeen);
    };
  }, [key]);
  return [followed.key === key ? followed : {}, () => refresh.current()];
}

/** Enough to start a game with, for a device that has neither a connection nor a copy. */
function rosterView({ id, name, isClass, role, roster }: Membership): GroupView {
  const people = roster.map((person) => ({ ...person, changes: 0 }));
  const unknown = {
    revision: -1,
    level: null,
    site: null,
    results: 0,
    evening: null,
    challenges: [],
  };
  return { id, name, isClass, role, people, usualRules: DEFAULT_RULES, ...unknown };
}

/** Follows the group of a key. Null until the first answer, and an error if there is nothing to show. */
export function useGroup(key: string, membership?: Membership): GroupSession | Error | null {
  const [{ view: seen, failure }, refresh] = useView(key, membership?.id);
  useEffect(() => {
    const view = seen;
    if (!view || !membership || failure) return;
    // A name may have been picked since this view was drawn, and may be newer than the view.
    updateMembership(membership.id, ({ person }) => {
      const isKnown = view.people.some(({ id }) => id === person);
      return {
        name: view.name,
        roster: rosterOf(view).map(({ id, name }) => ({ id, name })),
        person: isKnown ? (personNow(view, person)?.id ?? null) : person,
      };
    });
  }, [seen, failure]);
  // What has left the outbox is in the group, so there is no need to wait for the next poll.
  const unsent = membership
    ? waitingFor(membership.id).filter(({ refusal }) => !refusal).length
    : 0;
  useEffect(() => (unsent > 0 ? () => void refresh() : undefined), [unsent > 0]);

  if (failure && (isRefusal(failure, "wrong-key") || isRefusal(failure, "damaged"))) return failure;
  const view = seen ?? (failure && membership && rosterView(membership));
  if (!view) return failure ?? null;
  return {
    key,
    view,
    roster: rosterOf(view).sort((a, b) => collator({ numeric: true }).compare(a.name, b.name)),
    me: personNow(view, membership?.person ?? null),
    // The copy on a lent device may be the teacher’s.
    isOrganiser: view.role === "organiser" && membership?.role !== "member",
    isSeen: seen !== undefined,
    isOffline: failure !== undefined,
    nameOf: (id) =>
      (personNow(view, id) ?? view.people.find((other) => other.id === id))?.name ?? "",
    ask: (route, input) => request(key, route, input),
    change: (route, input) => request(key, route, input).finally(refresh),
    refresh,
  };
}

/**
 * A route's answer, asked for again whenever the group changes. The last one stays on show meanwhile.
 * Without a connection it is the device's copy, or null if there is none.
 */
export function useLatest<R extends Route>(
  group: GroupSession,
  route: R,
  input: Input<R>,
): Answer<R> | null | undefined {
  const { view, isOffline } = group;
  const asked = `${route} ${JSON.stringify(input)}`;
  const [latest, setLatest] = useState<{ asked: string; answer: Answer<R> | null }>();
  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout>;
    const isJoined = view.role !== "watch";
    async function recall(): Promise<void> {
      const copy = isJoined ? await copies.answer<Answer<R>>(view.id, asked) : null;
      if (isWanted)
        setLatest((old) => (old?.asked === asked ? old : { asked, answer: copy ?? null }));
    }
    async function ask(): Promise<void> {
      try {
        const answer = await group.ask(route, input);
        if (!isWanted) return;
        setLatest({ asked, answer });
        if (isJoined) void copies.keepAnswer(view, asked, answer);
      } catch (error) {
        if (!isWanted) return;
        if (isRefusal(error, "unavailable")) timer = setTimeout(ask, POLL_MS);
        else notifyFailure(say("group.notShown"), error);
      }
    }
    void (isOffline ? recall() : ask());
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [group.key, view.revision, isOffline, asked]);
  return latest?.answer;
}

export function useStandings(
  group: GroupSession,
  period: Period,
  rules?: string,
): StandingsView | null | undefined {
  const bounds = boundsOf(period);
  const query = { from: bounds?.from.toISOString(), to: bounds?.to.toISOString(), rules };
  return useLatest(group, "GET api/group/standings", { query });
}

/** The address of a group's page, for `navigate`. */
export function pathTo({ view }: GroupSession, ...parts: (string | number)[]): string {
  return ["group", view.id, ...parts].join("/");
}

export function hrefTo(group: GroupSession, ...parts: (string | number)[]): string {
  return `#/${pathTo(group, ...parts)}`;
}

/** A key is only ever in the hash, which a browser sends to no server. */
export function keyLink({ view }: GroupSession, role: Role, key: string): string {
  return new URL(`#/${role === "watch" ? "watch" : "join"}/${key}`, view.site ?? location.href)
    .href;
}

/** For a change that needs no form. */
export function tryChange<T>(work: () => Promise<T>): Promise<T | undefined> {
  return attempt(say("group.notDone"), work);
}
