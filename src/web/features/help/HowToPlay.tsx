import type { ComponentChildren, VNode } from "preact";
import { layoutOf } from "../../../rules/box/layouts.js";
import { PRESET_NAMES, PRESETS } from "../../../rules/presets.js";
import { type ChoiceRule, DEFAULT_RULES, RULE_CHOICES } from "../../../rules/settings.js";
import { choiceTitle, explainRule } from "../../../text/rule-guide.js";
import { presetTitle } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import type { ScreenProps } from "../../device/address.js";
import { Box, type BoxProps } from "../../ui/box/Box.js";
import { boardOf } from "../../ui/box/board.js";
import { Page } from "../../ui/controls/Page.js";
import { rich } from "../../ui/controls/rich.js";
import { QuotedOdds } from "./QuotedOdds.js";
import "./help.css";

type Definition = readonly [term: string, meaning: string];

const WORDS = ["tile", "open", "shut", "deadRoll", "lowBox", "digits"] as const;
const KEYS = [
  "reach",
  "move",
  "pick",
  "pickBack",
  "shutOne",
  "roll",
  "rollOne",
  "undo",
  "hint",
] as const;

const BOLD = { b: (content: ComponentChildren) => <b>{content}</b> };

const TWO_ROWS_OPEN = layoutOf(PRESETS["two-rows"]).tiles.filter(
  (tile) => tile !== 1 && tile !== 4,
);

function choicesOf(rule: ChoiceRule): Definition[] {
  return RULE_CHOICES[rule].map((value) => [
    choiceTitle(rule, value),
    explainRule(rule, { ...DEFAULT_RULES, [rule]: value }),
  ]);
}

function Terms({ entries }: { entries: Definition[] }): VNode {
  return (
    <dl class="terms">
      {entries.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Picture({ children, ...box }: Omit<BoxProps, "size">): VNode {
  return (
    <figure class="picture">
      <figcaption>{children}</figcaption>
      <Box size={DEFAULT_RULES.tiles} shape="small" {...box} />
    </figure>
  );
}

function Topic({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function HowToPlay({ rest }: ScreenProps): VNode {
  return (
    <Page title={say("help.title")}>
      <p>{say("help.intro")}</p>
      <Topic title={say("help.turn.title")}>
        <Picture
          open={[1, 2, 3, 4, 5, 6, 7, 8, 9]}
          picked={[1, 7]}
          unusable={[9]}
          roll={[3, 5]}
          rollNumber={1}
        >
          {rich("help.turn.pick", BOLD)}
        </Picture>
        <Picture open={[2, 3, 4, 5, 6, 8]} roll={[5, 4]} rollNumber={2}>
          {rich("help.turn.again", BOLD)}
        </Picture>
        <Picture open={[2, 4, 6]} roll={[3, 4]} rollNumber={3}>
          {rich("help.turn.dead", BOLD)}
        </Picture>
        <Picture open={[]}>{rich("help.turn.shut", BOLD)}</Picture>
      </Topic>
      <Topic title={say("help.singleDie.title")}>
        <Picture open={[1, 2]} picked={[1]} roll={[1]} rollNumber={4}>
          {rich("help.singleDie.text", BOLD)}
        </Picture>
        <Terms entries={choicesOf("oneDie")} />
      </Topic>
      <Topic title={say("help.scoringTitle")}>
        <Box size={DEFAULT_RULES.tiles} shape="rack" open={[2, 4, 6]} />
        <Terms entries={choicesOf("scoring")} />
      </Topic>
      <Topic title={say("help.formatsTitle")}>
        <Terms entries={choicesOf("format")} />
      </Topic>
      <Topic title={say("help.variants.title")}>
        <p>{say("help.variants.intro")}</p>
        <Terms entries={choicesOf("shut")} />
        <p>{rich("help.variants.presets", { link: (content) => <a href="#/new">{content}</a> })}</p>
        <Terms
          entries={PRESET_NAMES.map((name) => [presetTitle(name), say(`guide.preset.${name}`)])}
        />
      </Topic>
      <Topic title={say("help.operations.title")}>
        <Picture open={[1, 2, 3, 4, 5, 6, 7, 8, 9]} picked={[4, 6]} roll={[2, 5]} rollNumber={6}>
          {say("help.operations.text")}
        </Picture>
      </Topic>
      <Topic title={say("help.boxes.title")}>
        <Picture {...boardOf(PRESETS["two-rows"], TWO_ROWS_OPEN)} roll={[4, 5]} rollNumber={5}>
          {rich("help.boxes.twoRows", BOLD)}
        </Picture>
        <Terms entries={choicesOf("backTiles")} />
        <p>{rich("help.boxes.passing", BOLD)}</p>
        <Terms entries={choicesOf("pass")} />
        <Picture open={[4, 5, 6, 7, 8, 9]}>{rich("help.boxes.start", BOLD)}</Picture>
      </Topic>

      <QuotedOdds isSought={rest === "odds"} />
      <Topic title={say("help.wordsTitle")}>
        <Terms
          entries={WORDS.map((word) => [
            say(`help.word.${word}.term`),
            say(`help.word.${word}.meaning`),
          ])}
        />
        <p>{say("help.otherNames")}</p>
      </Topic>
      <Topic title={say("help.keysTitle")}>
        <Terms
          entries={KEYS.map((key) => [say(`help.key.${key}.keys`), say(`help.key.${key}.effect`)])}
        />
      </Topic>
    </Page>
  );
}
