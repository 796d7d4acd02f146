import type { TryView } from "../../../group/api.js";
import { findTry, playing } from "../../../group/challenge.js";
import type { Asked } from "../../../group/events.js";
import { rulesFor } from "../../../group/levels.js";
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
import { DEFAULT_RULES } from "../../../rules/settings.js";
import { isObject } from "../../../rules/unchecked.js";
import { newSecret } from "../../../table/secret.js";
import { secureRandom } from "../../random.js";
import {
  type Call,
  eventOf,
  type KeyedRoute,
  type Routes,
  read,
  readInSteps,
  storing,
} from "../call.js";

type Route = Extract<
  KeyedRoute,
  `${string}/${"challenges" | "class-report" | "level" | "practice"}${"" | `/${string}`}`
>;

const NO_CHALLENGE: Verdict<never> = refuse("not-found", { detail: "challenge" });

/** The asker's profile, and then those that were merged into it. */
async function profilesOf({ caller, groups }: Call): Promise<string[]> {
  const profile = await caller.profile();
  return profile ? [profile.id, ...(await groups.store.mergedProfiles(profile.id))] : [];
}

/** Answers with the try, after a step if there is one. A try that is there to be taken becomes the asker's. */
async function theTry(call: Call, type?: "rolled" | "shut"): Promise<Verdict<TryView>> {
  const profiles = await profilesOf(call);
  if (profiles.length === 0) return refuse("no-profile");
  const step = type ? eventOf(call, type, { profiles }) : ok(null);
  if (!step.ok) return step;
  const { challenge, person } = call.params;
  const ask = (event: Asked | null): Promise<Verdict<TryView>> =>
    call.groups.ask(call.access, event, (group) => {
      const found = findTry(group, { challenge, person, profiles });
      return found.ok ? ok(tryView(found.value)) : found;
    });
  const answer = await ask(step.value);
  if (answer.ok || answer.error.code !== "not-your-try") return answer;
  const taking = eventOf(call, "try-taken", { profiles });
  const taken = taking.ok ? await ask(taking.value) : taking;
  return taken.ok && step.value ? ask(step.value) : taken;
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
    async (call) => {
      const profiles = await profilesOf(call);
      return readInSteps(call, function* (group) {
        const challenge = group.challenges[call.params.challenge - 1];
        if (!challenge) return NO_CHALLENGE;
        yield* playing([challenge]);
        return ok(challengeView(group, challenge, call.access.role, profiles));
      });
    },
  ],
  "POST api/group/challenges/:challenge/close": ["organiser", storing("challenge-closed")],
  "POST api/group/challenges/:challenge/hand-over": ["organiser", storing("try-offered")],
  "GET api/group/challenges/:challenge/tries/:person": ["member", theTry],
  "POST api/group/challenges/:challenge/tries/:person": [
    "member",
    (call) => theTry(call, isObject(call.body) && "shut" in call.body ? "shut" : "rolled"),
  ],
  "PUT api/group/level": ["organiser", storing("level-set")],
  "GET api/group/practice/:person": [
    "member",
    (call) =>
      read(call, (group) => {
        const person = findPerson(group, call.params.person);
        if (!person) return refuse("not-found", { detail: "person" });
        const box = turnsAlone(group.challenges.at(-1)?.rules ?? DEFAULT_RULES, 1);
        return ok({ rules: rulesFor(group, person.id, box) });
      }),
  ],
  "GET api/group/class-report": [
    "organiser",
    (call) =>
      readInSteps(call, function* (group) {
        const { challenge: id } = call.request.query as { challenge?: string };
        if (id === undefined) return ok(yield* classReport(group, latestChallenges(group)));
        const challenge = group.challenges[Number(id) - 1];
        return challenge ? ok(yield* classReport(group, [challenge])) : NO_CHALLENGE;
      }),
  ],
};
