// A class's levels: one for the class, and one for each child who needs their own.
import type { PersonId } from "../ledger/ledger.js";
import { findPerson, personOf } from "../ledger/people.js";
import { refuse } from "../ledger/refusals.js";
import { type Level, levelOf, rulesAt } from "../rules/levels.js";
import type { Rules } from "../rules/settings.js";
import { type Group, type Handlers, NEW, NO_EFFECT } from "./state.js";

/** Rules that ask for the level's sums already keep their box. Stored tries depend on this. */
export function atLevel(level: Level | null, rules: Rules): Rules {
  return level && levelOf(rules) !== level ? rulesAt(level, rules) : rules;
}

/** What a person would play, if they began now. */
export function rulesFor(group: Group, person: PersonId, rules: Rules): Rules {
  return atLevel(group.ownLevels.get(person) ?? group.level, rules);
}

export const LEVEL_SET: Handlers<"level-set">["level-set"] = {
  check(group, { person, level }) {
    if (!group.isClass) return refuse("bad-request", { detail: "only a class has levels" });
    if (person === undefined) return level === group.level ? NO_EFFECT : NEW;
    const child = findPerson(group, person);
    if (!child) return refuse("not-found", { detail: "person" });
    return level === (group.ownLevels.get(child.id) ?? null) ? NO_EFFECT : NEW;
  },
  apply(group, { person, level }) {
    if (person === undefined) group.level = level;
    else group.ownLevels.set(personOf(group, person).id, level);
  },
};
