import { isNameTaken, nameKey, parseNewName } from "../../../rules/players.js";
import { isolated } from "../../../text/direction.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say, sentences } from "../../../text/say.js";

/** The names in a list that was typed or pasted: a line, a cell or a comma each. Throws at a bad one. */
export function namesIn(list: string): string[] {
  const names: string[] = [];
  for (const typed of list.split(/[\n\r\t,;，、،]/).filter(nameKey)) {
    const name = parseNewName(typed);
    if (!name.ok) {
      const blame = say("group.people.badName", { name: isolated(typed.trim().slice(0, 40)) });
      throw new Error(sentences(blame, sayProblem(name.error)));
    }
    if (isNameTaken(name.value, names)) {
      throw new Error(say("group.people.twice", { name: isolated(name.value) }));
    }
    names.push(name.value);
  }
  return names;
}
