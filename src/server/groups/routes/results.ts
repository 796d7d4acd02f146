// Results, standings and heats.

import * as v from "valibot";
import type { EveningView, ResultView } from "../../../group/api.js";
import type { EventType } from "../../../group/events.js";
import { originOf } from "../../../group/referee.js";
import { knownResult } from "../../../group/results.js";
import type { Group, GroupResult } from "../../../group/state.js";
import { eveningView } from "../../../group/views/group.js";
import { resultsPage, resultView, withNames } from "../../../group/views/results.js";
import { parseShape, timeSchema, whole } from "../../../ledger/changes.js";
import { lastChange } from "../../../ledger/ledger.js";
import { refuse, type Verdict } from "../../../ledger/refusals.js";
import { standingsView } from "../../../ledger/views.js";
import { storedRecord } from "../../../record/record.js";
import { ok } from "../../../rules/result.js";
import { secureRandom } from "../../random.js";
import {
  type Call,
  change,
  eventOf,
  type KeyedRoute,
  type Routes,
  read,
  storing,
} from "../call.js";

type Route = Extract<
  KeyedRoute,
  `${string}/${"results" | "standings" | "evening"}${"" | `/${string}`}`
>;

const time = v.optional(v.pipe(timeSchema, v.transform(Date.parse)));
const standingsQuery = v.object({ from: time, to: time, rules: v.optional(v.string()) });
const resultsQuery = v.object({
  before: v.optional(v.pipe(v.string(), v.transform(Number), whole)),
  id: v.optional(v.string()),
});

/** A route that shows something of the results, which a class does not have. */
function showing<Schema extends v.GenericSchema, T>(
  schema: Schema,
  view: (group: Group, query: v.InferOutput<Schema>) => T,
): (call: Call) => Promise<Verdict<T>> {
  return async (call) => {
    const query = parseShape(schema, call.request.query);
    if (!query.ok) return query;
    return read(call, (group) =>
      group.isClass ? refuse("not-in-class") : ok(view(group, query.value)),
    );
  };
}

function changing(type: EventType): (call: Call) => Promise<Verdict<ResultView>> {
  return (call) =>
    change(call, type, (group) => ok(resultView(group, group.results[call.params.result - 1])));
}

function theEvening(group: Group): Verdict<EveningView> {
  return group.evening
    ? ok(eveningView(group, group.evening))
    : refuse("not-found", { detail: "evening" });
}

function shuffled<T>(items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, lot: secureRandom() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

export const RESULTS: Routes<Route> = {
  "POST api/group/results": [
    "member",
    async (call) => {
      const event = eventOf(call, "entered");
      if (!event.ok) return event;
      const { id, record } = event.value;
      return call.groups.ask(call.access, event.value, (group, isNew) => {
        call.reply.code(isNew ? 201 : 200);
        return ok(resultView(group, knownResult(group, id, originOf(record)) as GroupResult));
      });
    },
  ],
  "GET api/group/results": ["watch", showing(resultsQuery, resultsPage)],
  "GET api/group/results/:result": [
    "member",
    async (call) => {
      const found = await read(call, (group) => {
        const result = group.results[call.params.result - 1];
        if (!result) return refuse("not-found", { detail: "result" });
        const { position } = lastChange(result).game;
        return ok({ position, view: resultView(group, result) });
      });
      if (!found.ok) return found;
      const { position, view } = found.value;
      const [entry] = await call.groups.store.read(call.access.id, position, 1, "record");
      if (!entry?.record) return refuse("wrong-key");
      const { seats } = view.changes[view.changes.length - 1].game;
      return ok({ ...view, record: withNames(storedRecord(entry.record), seats) });
    },
  ],
  "PUT api/group/results/:result": ["member", changing("corrected")],
  "POST api/group/results/:result/withdraw": ["member", changing("withdrawn")],
  "POST api/group/results/:result/restore": ["member", changing("restored")],
  "GET api/group/standings": ["watch", showing(standingsQuery, standingsView)],
  "POST api/group/evening": [
    "organiser",
    async (call) => {
      const event = eventOf(call, "evening-drawn");
      if (!event.ok) return event;
      call.reply.code(201);
      const drawn = { ...event.value, people: shuffled(event.value.people) };
      return call.groups.ask(call.access, drawn, theEvening);
    },
  ],
  "DELETE api/group/evening": ["organiser", storing("evening-ended")],
  "PUT api/group/evening/people/:person": [
    "member",
    (call) => change(call, "attended", theEvening),
  ],
};
