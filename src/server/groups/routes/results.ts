// Results, standings and heats.

import * as v from "valibot";
import type { EveningView, GroupResultView, ResultChange } from "../../../group/api.js";
import { enteredAs } from "../../../group/changes.js";
import { type Group, readerOf } from "../../../group/state.js";
import { championsView } from "../../../group/views/champions.js";
import { eveningView } from "../../../group/views/group.js";
import { groupResultView, resultsPage } from "../../../group/views/results.js";
import { QUARTER_HOUR } from "../../../ledger/champions.js";
import { parseShape, timeSchema, whole } from "../../../ledger/changes.js";
import { findResult, lastChange } from "../../../ledger/ledger.js";
import { personOf } from "../../../ledger/people.js";
import { refuse, type Verdict } from "../../../ledger/refusals.js";
import type { Steps } from "../../../ledger/steps.js";
import { standingsView, withNames } from "../../../ledger/views.js";
import { ok } from "../../../rules/result.js";
import { secureRandom } from "../../random.js";
import {
  type Call,
  change,
  eventOf,
  type KeyedRoute,
  type Routes,
  read,
  readInSteps,
  storing,
} from "../call.js";
import type { Answer } from "../open-group.js";

type Route = Extract<
  KeyedRoute,
  `${string}/${"changes" | "results" | "standings" | "champions" | "evening"}${"" | `/${string}`}`
>;

const NO_RESULT: Verdict<never> = refuse("not-found", { detail: "result" });

/** With fewer results, an answer would take more memory than it saves time. */
const WORTH_SHARING = 1000;

const changeHead = v.object({
  type: v.picklist(["entered", "corrected", "withdrawn", "restored"]),
});
const time = v.optional(v.pipe(timeSchema, v.transform(Date.parse)));
const standingsQuery = v.object({ from: time, to: time, rules: v.optional(v.string()) });
const championsQuery = v.object({
  timeZone: v.optional(
    v.pipe(v.string(), v.check(isTimeZone, "expected a time zone such as Europe/Berlin")),
    "UTC",
  ),
});
const resultsQuery = v.object({
  before: v.optional(v.pipe(v.string(), v.transform(Number), whole)),
  id: v.optional(v.string()),
});

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

type View<Query, T> = (group: Group, query: Query, call: Call) => Steps<T>;

/** A route that shows a group's results, which a class does not have. */
function showing<Schema extends v.GenericSchema, T>(
  schema: Schema,
  view: View<v.InferOutput<Schema>, T>,
): (call: Call) => Promise<Verdict<T>> {
  return async (call) => {
    const query = parseShape(schema, call.request.query);
    if (!query.ok) return query;
    return readInSteps(call, function* (group) {
      return group.isClass ? refuse("not-in-class") : ok(yield* view(group, query.value, call));
    });
  };
}

/** After a change every open page asks for its figures again, and those that ask the same share one answer. */
function shared<Query, T>(view: (group: Group, query: Query) => Steps<T>): View<Query, T> {
  const latest = new WeakMap<Group, { asked: string; answer: T }>();
  return function* (group, query) {
    // In every time zone, a month ends with a quarter of an hour.
    const quarter = Math.floor(Date.now() / QUARTER_HOUR);
    const asked = JSON.stringify([group.revision, quarter, query]);
    const last = latest.get(group);
    const answer = last?.asked === asked ? last.answer : yield* view(group, query);
    if (group.results.length >= WORTH_SHARING) latest.set(group, { asked, answer });
    return answer;
  };
}

/** Answers with the result as it then stands, also if the change had been made already. */
async function changeResult(
  call: Call,
  type: ResultChange["type"],
): Promise<Verdict<GroupResultView>> {
  const event = eventOf(call, type);
  if (!event.ok) return event;
  const asked = event.value;
  return call.groups.ask(call.access, asked, (group, isNew) => {
    const isEntry = asked.type === "entered";
    const result = isEntry ? enteredAs(group, asked) : findResult(group, asked.result);
    call.reply.code(isEntry && isNew ? 201 : 200);
    return result ? ok(groupResultView(group, call.access.role, result)) : NO_RESULT;
  });
}

function theEvening({ access }: Call): Answer<EveningView> {
  return (group) =>
    group.evening
      ? ok(eveningView(group, access.role, group.evening))
      : refuse("not-found", { detail: "evening" });
}

function shuffled<T>(items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, lot: secureRandom() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

export const RESULTS: Routes<Route> = {
  "POST api/group/changes": [
    "member",
    async (call) => {
      const head = parseShape(changeHead, call.body);
      return head.ok ? changeResult(call, head.value.type) : head;
    },
  ],
  "POST api/group/results": ["member", (call) => changeResult(call, "entered")],
  "GET api/group/results": [
    "watch",
    showing(resultsQuery, function* (group, query, { access }) {
      yield;
      return resultsPage(group, access.role, query);
    }),
  ],
  "GET api/group/results/:result": [
    "member",
    async (call) => {
      const { id, role } = call.access;
      const found = await read(call, (group) => {
        const result = group.results[call.params.result - 1];
        if (!result) return NO_RESULT;
        return ok({
          group,
          game: lastChange(result).game,
          view: groupResultView(group, role, result),
        });
      });
      if (!found.ok) return found;
      const { group, game, view } = found.value;
      const stored = await call.groups.store.record(id, game.position);
      if (!stored) return refuse("wrong-key");
      const record = withNames(readerOf(group, role), game, stored);
      const people = game.seating.map((person) => person && personOf(group, person).id);
      return ok({ ...view, record, people });
    },
  ],
  "PUT api/group/results/:result": ["member", (call) => changeResult(call, "corrected")],
  "POST api/group/results/:result/withdraw": ["member", (call) => changeResult(call, "withdrawn")],
  "POST api/group/results/:result/restore": ["member", (call) => changeResult(call, "restored")],
  "GET api/group/standings": ["watch", showing(standingsQuery, shared(standingsView))],
  "GET api/group/champions": [
    "watch",
    showing(
      championsQuery,
      shared((group, query) => championsView(group, { ...query, now: Date.now() })),
    ),
  ],
  "POST api/group/evening": [
    "organiser",
    async (call) => {
      const event = eventOf(call, "evening-drawn");
      if (!event.ok) return event;
      call.reply.code(201);
      const drawn = { ...event.value, people: shuffled(event.value.people) };
      return call.groups.ask(call.access, drawn, theEvening(call));
    },
  ],
  "DELETE api/group/evening": ["organiser", storing("evening-ended")],
  "POST api/group/evening/people": ["member", (call) => change(call, "arrived", theEvening(call))],
  "PUT api/group/evening/scores": ["member", storing("scored")],
  "PUT api/group/evening/people/:person": [
    "member",
    (call) => change(call, "attended", theEvening(call)),
  ],
};
