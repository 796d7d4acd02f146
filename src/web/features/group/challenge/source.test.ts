import { expect, test, vi } from "vitest";
import { newRecord } from "../../../../record/record.js";
import { DEFAULT_RULES } from "../../../../rules/settings.js";
import { noteWorking } from "../../../device/work-it-out/workings.js";
import { challengeSource } from "./source.js";

vi.mock("../../../device/storage/stored.js", () => ({
  stored(_name, _schema, initial) {
    const kept = {
      value: initial(),
      update: (change) => Object.assign(kept, { value: change(kept.value) }),
    };
    return kept;
  },
}));

/** A source whose server deals 3 and 5, and loses the answers to the requests with these numbers. */
function dealtEights(...lost: number[]) {
  const start = newRecord(DEFAULT_RULES, [{ name: "You" }]);
  const [actions, steps] = [[], []];
  const source = challengeSource(`try ${lost}`, start, async (step) => {
    steps.push(step);
    if (step.index === actions.length)
      actions.push("dice" in step ? { roll: [3, 5] } : { shut: step.shut });
    if (lost.includes(steps.length)) throw new Error("Lost.");
    return { record: { ...start, actions: [...actions] }, finished: false };
  });
  const roll = () => {
    source.roll(2);
    return new Promise(setImmediate);
  };
  return { source, steps, roll };
}

test("a shut can be undone until the next roll, which sends it with its wrong tries", async () => {
  const { source, steps, roll } = dealtEights();
  await roll();
  source.shut([8]);
  source.unshut([]);
  noteWorking(source.id, source.record.actions, { isAdded: true, wrongTries: 2 });
  source.shut([3, 5]);
  await roll();
  source.unshut([]);
  expect(steps).toEqual([
    { dice: 2, index: 0 },
    { shut: [3, 5], wrongTries: 2, index: 1 },
    { dice: 2, index: 2 },
  ]);
  expect(source.record.actions).toEqual([
    { roll: [3, 5] },
    { shut: [3, 5], workedOut: true, wrongTries: 2 },
    { roll: [3, 5] },
  ]);
});

test.each([2, 3])("asking again after answer %i was lost deals no extra roll", async (lost) => {
  const { source, roll } = dealtEights(lost);
  await roll();
  source.shut([8]);
  await roll();
  await roll();
  expect(source.record.actions).toEqual([{ roll: [3, 5] }, { shut: [8] }, { roll: [3, 5] }]);
});
