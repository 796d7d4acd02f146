import type { ComponentChildren, VNode } from "preact";
import { PRESET_NAMES } from "../../../rules/presets.js";
import { type ChoiceRule, DEFAULT_RULES, RULE_CHOICES } from "../../../rules/settings.js";
import { CHOICE_TITLES, PRESET_LINES, ruleExample } from "../../../text/rule-guide.js";
import { describeRule, PRESET_TITLES } from "../../../text/rules.js";
import { Box, type BoxProps } from "../../parts/box/Box.js";
import { Page } from "../../parts/controls/Page.js";
import "./help.css";

type Entry = readonly [term: string, meaning: string];

const WORDS: Entry[] = [
  ["Tile", "One of the numbered flaps."],
  ["Open", "A tile that is still standing."],
  ["Shut", "A tile that has been flipped down. It stays down for the rest of the turn."],
  ["Dead roll, or bust", "A roll that no open tiles fit. It ends the turn."],
  ["Low box", "A box with only small tiles open, where one die may come into play."],
  ["Digit scoring", "Reading the open tiles as one number, smallest first."],
];

const KEYS: Entry[] = [
  ["Tab and Enter", "Reach and press anything. After a roll, focus moves to the tiles."],
  ["Left and Right", "Move between the tiles that fit."],
  ["1 to 9, then 0, - and =", "Pick tiles 1 to 9, then 10, 11 and 12."],
  ["R or Space", "Roll."],
  ["O", "Roll one die."],
  ["U or Backspace", "Undo."],
  ["H", "Ask for a hint."],
];

function choicesOf(rule: ChoiceRule): Entry[] {
  const titles: Record<string, string> = CHOICE_TITLES[rule];
  return RULE_CHOICES[rule].map((value) => {
    const rules = { ...DEFAULT_RULES, [rule]: value };
    return [titles[value], `${describeRule(rule, rules)} ${ruleExample(rule, rules)}`];
  });
}

function Terms({ entries }: { entries: Entry[] }): VNode {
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

export function HowToPlay(): VNode {
  return (
    <Page title="How to play">
      <p>
        Roll the dice and shut tiles that add up to them, for as long as you can. What is left open
        is your score, and the lowest score wins.
      </p>
      <Topic title="A turn">
        <Picture
          open={[1, 2, 3, 4, 5, 6, 7, 8, 9]}
          picked={[1, 7]}
          unusable={[9]}
          roll={[3, 5]}
          rollNumber={1}
        >
          <b>Roll, then pick.</b> A 3 and a 5 make 8. You could shut the 8, or 1 and 7, or any other
          tiles that make 8.
        </Picture>
        <Picture open={[2, 3, 4, 5, 6, 8]} roll={[5, 4]} rollNumber={2}>
          <b>Roll again.</b> Shut tiles stay down. Here a 5 and a 4 have just shut the 9. If
          anything fits, you must shut it.
        </Picture>
        <Picture open={[2, 4, 6]} roll={[3, 4]} rollNumber={3}>
          <b>Until nothing fits.</b> No tiles here make 7, so the turn is over and scores 2 + 4 + 6
          = 12.
        </Picture>
        <Picture open={[]}>
          <b>Or shut them all.</b> That is shutting the box. It scores 0, and in most games it wins
          on the spot.
        </Picture>
      </Topic>
      <Topic title="The single die">
        <Picture open={[1, 2]} picked={[1]} roll={[1]} rollNumber={4}>
          Two dice can never make 1. So once 7, 8 and 9 are shut, the box is <b>low</b>, and you may
          roll one die instead. Families differ on this.
        </Picture>
        <Terms entries={choicesOf("oneDie")} />
      </Topic>
      <Topic title="Ways to score">
        <Box size={DEFAULT_RULES.tiles} shape="rack" open={[2, 4, 6]} />
        <Terms entries={choicesOf("scoring")} />
      </Topic>
      <Topic title="Ways to end a match">
        <Terms entries={choicesOf("format")} />
      </Topic>
      <Topic title="Variants">
        <p>Rule sheets disagree about which tiles a roll may shut.</p>
        <Terms entries={choicesOf("shut")} />
        <p>
          These well-known games are ready under <a href="#/new">New game</a>, and you can change
          any rule of them.
        </p>
        <Terms
          entries={PRESET_NAMES.map((name) => [PRESET_TITLES[name], `${PRESET_LINES[name]}.`])}
        />
      </Topic>
      <Topic title="Words and names">
        <Terms entries={WORDS} />
        <p>The game is also called Canoga, Klackers and Batten Down the Hatches.</p>
      </Topic>
      <Topic title="By keyboard">
        <Terms entries={KEYS} />
      </Topic>
    </Page>
  );
}
