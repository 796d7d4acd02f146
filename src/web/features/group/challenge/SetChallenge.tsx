import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { atLevel } from "../../../../group/levels.js";
import { oneTurnEach } from "../../../../ledger/one-box.js";
import { type Level, levelOf } from "../../../../rules/levels.js";
import { DEFAULT_RULES, type Rules, ruleRange } from "../../../../rules/settings.js";
import { say } from "../../../../text/say.js";
import { Form } from "../../../ui/controls/Form.js";
import { NumberField } from "../../../ui/controls/NumberField.js";
import { RulesLine } from "../../../ui/rules/RulesLine.js";
import { LevelPicker } from "../../../ui/work-it-out/LevelPicker.js";
import { type InGroup, tryChange } from "../session.js";

/** The form for a new challenge, which starts from the terms of the last. */
export function SetChallenge({ group, onSet }: InGroup & { onSet: () => void }): VNode {
  const [last] = group.view.challenges;
  const [rules, setRules] = useState<Rules>(last ? oneTurnEach(last.rules) : DEFAULT_RULES);
  const [turns, setTurns] = useState(last?.turns ?? (group.view.isClass ? 3 : 1));
  const { isClass, level } = group.view;
  useEffect(() => setRules((before) => atLevel(level, before)), [level]);
  const saveLevel = (next: Level | null): Promise<unknown> =>
    group.change("PUT api/group/level", { body: { level: next } });
  function pickLevel(next: Level): void {
    setRules(atLevel(next, rules));
    void tryChange(() => saveLevel(next));
  }
  async function set(): Promise<void> {
    // Rules that were changed by hand would otherwise give way to the class’s level.
    if (level && level !== levelOf(rules)) await saveLevel(levelOf(rules) ?? null);
    await group.change("POST api/group/challenges", { body: { rules, turns, by: group.me?.id } });
    onSet();
  }
  return (
    <section class="card stack tight">
      <h2>{say(last ? "challenge.set.anotherTitle" : "challenge.set.title")}</h2>
      <p class="soft">{say("challenge.set.help")}</p>
      {isClass && (
        <LevelPicker
          legend={say("class.level.legend")}
          value={levelOf(rules)}
          onChange={pickLevel}
        />
      )}
      <RulesLine rules={rules} onChange={setRules} />
      <Form button={say("challenge.set.button")} look={last ? "" : "primary"} onSubmit={set}>
        <NumberField
          label={say("challenge.set.turns")}
          value={turns}
          range={ruleRange("rounds", rules)}
          onChange={setTurns}
        />
      </Form>
    </section>
  );
}
