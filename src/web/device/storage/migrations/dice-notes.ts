import { array, looseObject, parse, unknown } from "valibot";
import type { Migration } from "./migration.js";

const visits = array(
  looseObject({ testimonies: array(looseObject({ contradiction: unknown() })) }),
);

/** The words that tell the sentences apart, by the code of their fault. */
const FAULT_WORDS = Object.entries({
  "terms-changed": "sealed",
  "roll-changed": "undone",
  "wrong-seed": "the seed is",
  "wrong-contribution": "does not match",
  "wrong-roll": "the proof gives",
  "no-dice": "without the dice",
});

function asFault(found: unknown): unknown {
  if (typeof found !== "string") return found;
  const code = FAULT_WORDS.find(([, words]) => found.includes(words))?.[0] ?? "bad-proof";
  return { code, action: Number(/^action (\d+)/.exec(found)?.[1]) || undefined };
}

/** Version 1 has a table's dice notes under `testimonies`, and may have a fault as an English sentence. */
export const diceNotes: Migration = {
  name: "tables",
  from: 1,
  migrate: (data) =>
    parse(visits, data).map(({ testimonies, ...visit }) => ({
      ...visit,
      diceNotes: testimonies.map((notes) => ({
        ...notes,
        contradiction: asFault(notes.contradiction),
      })),
    })),
};
