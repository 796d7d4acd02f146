import { useEffect, useRef, useState } from "preact/hooks";
import type { GroupView, Person } from "../../../group/api.js";
import type { PersonId } from "../../../ledger/ledger.js";
import { inLanguage, say } from "../../../text/say.js";
import {
  type Answer,
  type Input,
  isRefusal,
  type Route,
  request,
} from "../../device/group/client.js";
import type { Membership } from "../../device/group/memberships.js";
import { notifyFailure } from "../../device/notices.js";
import { personNow, rosterOf, updateMembership } from "./joining.js";

/** A group as one key sees it, kept up to date. */
export interface GroupSession {
  readonly key: string;
  readonly view: GroupView;
  /** In alphabetical order. */
  readonly roster: readonly Person[];
  /** Whose device this is. */
  readonly me: Person | null;
  readonly isOrganiser: boolean;
  readonly isOffline: boolean;
  /** As it is stored: show it with `shownName`. */
  nameOf(person: PersonId): string;
  ask<R extends Route>(route: R, input: Input<R>): Promise<Answer<R>>;
  /** As `ask`, and the view has caught up when it ends, also after a refusal. */
  change<R extends Route>(route: R, input: Input<R>): Promise<Answer<R>>;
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

function useView(key: string): [Followed, () => Promise<void>] {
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
      if (!isWanted) return;
      if (view !== known || failure || hasFailed) setFollowed({ key, view, failure });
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
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", pollIfSeen);
    };
  }, [key]);
  return [followed.key === key ? followed : {}, () => refresh.current()];
}

/** What a device knows of its group without the server. */
function rememberedView({ id, name, isClass, role, roster }: Membership): GroupView {
  const empty = { revision: -1, site: null, results: 0, evening: null, challenges: [] };
  return { id, name, isClass, role, people: [...roster], ...empty };
}

/** Follows the group of a key. Null until the first answer, and an error if there is nothing to show. */
export function useGroup(key: string, membership?: Membership): GroupSession | Error | null {
  const [{ view: fetched, failure }, refresh] = useView(key);
  useEffect(() => {
    if (!fetched || !membership) return;
    const person = personNow(fetched, membership.person)?.id ?? null;
    updateMembership(membership.id, { name: fetched.name, roster: rosterOf(fetched), person });
  }, [fetched]);

  if (failure && (isRefusal(failure, "wrong-key") || isRefusal(failure, "damaged"))) return failure;
  const view = fetched ?? (failure && membership && rememberedView(membership));
  if (!view) return failure ?? null;
  return {
    key,
    view,
    roster: rosterOf(view).sort((a, b) => collator({ numeric: true }).compare(a.name, b.name)),
    me: personNow(view, membership?.person ?? null),
    isOrganiser: view.role === "organiser",
    isOffline: failure !== undefined,
    nameOf: (id) =>
      (personNow(view, id) ?? view.people.find((other) => other.id === id))?.name ?? "",
    ask: (route, input) => request(key, route, input),
    change: (route, input) => request(key, route, input).finally(refresh),
  };
}

/** A route's answer, asked for again whenever the group changes. The last one stays on show meanwhile. */
export function useLatest<R extends Route>(
  group: GroupSession,
  route: R,
  input: Input<R>,
): Answer<R> | undefined {
  const [answer, setAnswer] = useState<Answer<R>>();
  useEffect(() => {
    if (group.isOffline) return;
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout>;
    const ask = (): unknown =>
      group.ask(route, input).then(
        (latest) => isWanted && setAnswer(latest),
        (error) => {
          if (!isWanted) return;
          if (isRefusal(error, "unavailable")) timer = setTimeout(ask, POLL_MS);
          else notifyFailure(say("group.notShown"), error);
        },
      );
    ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [group.key, group.view.revision, group.isOffline, route, JSON.stringify(input)]);
  return answer;
}
