import type { TryView } from "../../../group/api.js";
import type { Challenge } from "../../../group/state.js";
import {
  challengeBrief,
  challengeView,
  classReport,
  latestChallenges,
  tryView,
} from "../../../group/views/challenges.js";
import { turnsAlone } from "../../../ledger/one-box.js";
import { findPerson } from "../../../ledger/people.js";
import { refuse, type Verdict } from "../../../ledger/refusals.js";
import { ok } from "../../../rules/result.js";
import { isObject } from "../../../rules/unchecked.js";
import { newSecret } from "../../../table/fair-dice.js";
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
import type { Answer } from "../open-group.js";

type Route = Extract<KeyedRoute, `${string}/${"challenges" | "class-report"}${"" | `/${string}`}`>;

const NO_CHALLENGE: Verdict<never> = refuse("not-found", { detail: "challenge" });

function theTry({ params, access }: Call): Answer<TryView> {
  return (group, isNew) => {
    const challenge = group.challenges[params.challenge - 1];
    if (!challenge) return NO_CHALLENGE;
    const person = findPerson(group, params.person);
    if (!person) return refuse("not-found", { detail: "person" });
    return ok(tryView(group, challenge, person, access.role, isNew));
  };
}

export const CHALLENGES: Routes<Route> = {
  "POST api/group/challenges": [
    "member",
    async (call) => {
      const event = eventOf(call, "challenge-set", { seed: newSecret(secureRandom), best: 0 });
      if (!event.ok) return event;
      const { rules, turns, seed } = event.value;
      const best = await call.groups.inThread("bestScore", {
        rules: turnsAlone(rules, turns),
        seed,
      });
      call.reply.code(201);
      return call.groups.ask(call.access, { ...event.value, best }, (group) => {
        const challenge = group.challenges.findLast((each) => each.seed === seed) as Challenge;
        return ok(challengeBrief(group, challenge));
      });
    },
  ],
  "GET api/group/challenges/:challenge": [
    "watch",
    (call) =>
      read(call, (group) => {
        const challenge = group.challenges[call.params.challenge - 1];
        if (!challenge) return NO_CHALLENGE;
        const { person } = call.request.query as { person?: string };
        return ok(challengeView(group, challenge, call.access.role, Number(person)));
      }),
  ],
  "POST api/group/challenges/:challenge/close": ["organiser", storing("challenge-closed")],
  "GET api/group/challenges/:challenge/tries/:person": [
    "member",
    (call) => read(call, theTry(call)),
  ],
  "POST api/group/challenges/:challenge/tries/:person": [
    "member",
    (call) =>
      change(call, isObject(call.body) && "shut" in call.body ? "shut" : "rolled", theTry(call)),
  ],
  "GET api/group/class-report": [
    "organiser",
    (call) =>
      read(call, (group) => {
        const { challenge: id } = call.request.query as { challenge?: string };
        if (id === undefined) return ok(classReport(group, latestChallenges(group)));
        const challenge = group.challenges[Number(id) - 1];
        return challenge ? ok(classReport(group, [challenge])) : NO_CHALLENGE;
      }),
  ],
};
