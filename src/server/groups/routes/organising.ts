// The group itself, its keys and its roster.
import * as v from "valibot";
import { rivalsOf } from "../../../group/changes.js";
import { roleSchema } from "../../../group/events.js";
import { groupView } from "../../../group/views/group.js";
import { parseShape } from "../../../ledger/changes.js";
import { bearerOf, findPerson, personOf } from "../../../ledger/people.js";
import { refuse } from "../../../ledger/refusals.js";
import { ok } from "../../../rules/result.js";
import { bearerKey } from "../../http/callers.js";
import { unsealed } from "../../seal.js";
import { eventOf, type KeyedRoute, NO_CONTENT, type Routes, read, storing } from "../call.js";
import { newKey, storedKeys, unseal } from "../keys.js";

type Route = Extract<
  KeyedRoute,
  `${string} api/group${"" | "/keys" | "/screen" | `/people${string}`}`
>;

export const ORGANISING: Routes<Route> = {
  "GET api/group": [
    "watch",
    async (call) => {
      const { id, role, revision } = call.access;
      const { since } = call.request.query as { since?: string };
      if (since === String(revision)) return NO_CONTENT;
      return read(call, (group) => ok({ id, site: call.caller.site, ...groupView(group, role) }));
    },
  ],
  "PATCH api/group": ["organiser", storing("named")],
  "DELETE api/group": [
    "organiser",
    ({ groups, access }) => groups.remove(access.id).then(() => NO_CONTENT),
  ],
  "GET api/group/keys": [
    "organiser",
    async ({ access, request }) => ok(unseal(access.sealed, bearerKey(request))),
  ],
  "POST api/group/keys": [
    "organiser",
    async ({ groups, access, request, body }) => {
      const asked = parseShape(v.object({ role: roleSchema }), body);
      if (!asked.ok) return asked;
      const old = unseal(access.sealed, bearerKey(request));
      const keys = { ...old, [`${asked.value.role}Key`]: newKey() };
      const isStored = await groups.store.replaceKeys(access.id, access.sealed, storedKeys(keys));
      return isStored ? ok(keys) : refuse("stale");
    },
  ],
  "POST api/group/screen": [
    "member",
    async (call) => {
      const { groups, access, request } = call;
      const own = bearerKey(request);
      const memberKey = access.role === "member" ? own : unseal(access.sealed, own).memberKey;
      const invites = await read(call, ({ isClass }) => ok(!isClass));
      if (!invites.ok) return invites;
      const screen = await groups.store.screens.offer(memberKey, invites.value);
      return screen ? ok(screen) : refuse("wrong-key");
    },
  ],
  "GET api/group/screen": [
    "watch",
    async ({ access: { invitation }, request }) =>
      ok({ memberKey: invitation ? unsealed(invitation, bearerKey(request)) : null }),
  ],
  "POST api/group/people": [
    "member",
    async (call) => {
      const event = eventOf(call, "joined", { people: undefined });
      if (!event.ok) return event;
      return call.groups.ask(call.access, event.value, (group) => {
        const ids = event.value.names.map((name) => bearerOf(group, name) as number);
        return ok({ people: ids.map((id) => personOf(group, id).id) });
      });
    },
  ],
  "PATCH api/group/people/:person": ["organiser", storing("renamed")],
  "POST api/group/people/:person/merge": ["organiser", storing("merged")],
  "GET api/group/people/:person/rivals": [
    "organiser",
    (call) =>
      read(call, (group) => {
        const own = findPerson(group, call.params.person);
        return own
          ? ok({ people: rivalsOf(group, own.id) })
          : refuse("not-found", { detail: "person" });
      }),
  ],
  "DELETE api/group/people/:person": ["organiser", storing("removed")],
  "POST api/group/people/:person/restore": ["organiser", storing("readmitted")],
  "POST api/group/people/:person/erase": [
    "organiser",
    async (call) => {
      const erased = await storing("erased")(call);
      if (erased.ok) await call.groups.scrub();
      return erased;
    },
  ],
};
