import { GROUP_LIMITS } from "../../../../group/limits.js";
import { isNameTaken, nameKey, parseNewName } from "../../../../rules/players.js";
import { isolated } from "../../../../text/direction.js";
import { sayProblem } from "../../../../text/problem-messages.js";
import { say, sentences } from "../../../../text/say.js";
import { INITIAL, type Listed, type Order, readList, wordsOf } from "./list.js";

const MAX_LIST_LENGTH = 100_000;

export interface Newcomers {
  /** As they would be stored. */
  names: string[];
  /** Those whose name is on the roster, each with a free name in case they are somebody else. */
  namesakes: { taken: string; free: string }[];
  /** Those that a class would store whole, though they may begin with a surname. */
  doubtful: string[];
  order?: Order;
  /** Why the list cannot be added as it is. */
  problem?: string;
}

/** "Mia Anna" is "Mia", and "Mia B." stays. */
function firstName(given: string): string {
  const [first, second] = wordsOf(given);
  return second && INITIAL.test(second) ? `${first} ${second}` : first;
}

/** "Mia B.", "Mia Br." and so on, stopping short of the whole surname. */
function shortForms({ given, surname }: Listed): string[] {
  const main = surname.replace(/^(?:(?:van|von|de[lnr]?|d[aou]s?|te[nr]?|la) )+|^ال/i, "");
  const letters = main.split(" ")[0].match(/\p{L}\p{M}*/gu) ?? [];
  const dot = /\p{sc=Han}|\p{sc=Hira}|\p{sc=Kana}/u.test(main) ? "" : ".";
  return letters
    .slice(0, Math.max(1, letters.length - 1))
    .map((_, last) => `${given} ${letters.slice(0, last + 1).join("")}${dot}`);
}

function fullName({ given, surname }: Listed): string {
  const parts = /\p{sc=Han}/u.test(surname) ? [surname, given] : [given, surname];
  return parts.join(" ").trim();
}

/** 山田蓮 is a whole name, and 健太郎 a first name. Among whole names, even 林蓮 may be one. */
function unparted(people: readonly Listed[]): string[] {
  const shortest = people.some(({ surname }) => surname) ? 2 : 3;
  return people
    .filter(({ given, surname }) => !surname && /^\p{sc=Han}\S+$/u.test(given))
    .map(({ given }) => given)
    .filter((name) => [...name].length >= shortest);
}

const keyOf = (name: string): string => nameKey(name).replace(/\.$/, "");

function problemWith(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  for (const name of names) {
    const parsed = parseNewName(name);
    const shown = { name: isolated(name.slice(0, 40)) };
    if (!parsed.ok) return sentences(say("group.people.badName", shown), sayProblem(parsed.error));
    if (seen.has(nameKey(name))) return say("group.people.twice", shown);
    seen.add(nameKey(name));
  }
  return undefined;
}

/** Whom a list would add to a roster. A class gets first names, and only as much more as tells two apart. */
export function newcomersIn(
  text: string,
  isClass: boolean,
  roster: readonly string[] = [],
  chosen?: Order,
): Newcomers {
  const limit = GROUP_LIMITS.people;
  const list = text.length > MAX_LIST_LENGTH ? null : readList(text, isClass, chosen);
  if (!list || list.people.length > limit) {
    return {
      names: [],
      namesakes: [],
      doubtful: [],
      problem: say("group.people.tooLong", { limit }),
    };
  }
  // Each person's possible names, the shortest first.
  const forms = list.people.map((person) => {
    if (!isClass) return [fullName(person)];
    // Japanese has no sign for an initial, so only the roster tells that "太郎 山" is a second 太郎.
    if (/^\p{sc=Han}$/u.test(person.given) && roster.includes(person.surname))
      return [fullName(person)];
    const given = chosen === "none" ? person.given : firstName(person.given);
    return [given, ...shortForms({ ...person, given })];
  });
  const claims = new Map<string, number>();
  for (const key of forms.flat().map(keyOf)) claims.set(key, (claims.get(key) ?? 0) + 1);
  const held = new Map(roster.map((name) => [keyOf(name), name]));
  const isShared = (name: string): boolean =>
    claims.get(keyOf(name)) !== 1 ||
    [...held.keys()].some((key) => key.startsWith(`${keyOf(name)} `));

  const names: string[] = [];
  const namesakes: Newcomers["namesakes"] = [];
  for (const own of forms) {
    const taken = own.map((name) => held.get(keyOf(name))).findLast(Boolean);
    const apart = own.filter((name) => !isShared(name));
    if (!taken) {
      names.push(apart[0] ?? own[1] ?? own[0]);
      continue;
    }
    const used = [...roster, ...namesakes.map(({ free }) => free)];
    let free = apart.find((name) => name !== own[0] && !held.has(keyOf(name))) ?? taken;
    for (let number = 2; isNameTaken(free, used); number++) free = `${own[0]} ${number}`;
    namesakes.push({ taken, free });
  }
  const doubtful = isClass && chosen !== "none" ? unparted(list.people) : [];
  return { names, namesakes, doubtful, order: list.order, problem: problemWith(names) };
}
