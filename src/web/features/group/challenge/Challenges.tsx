import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ChallengeBrief, ChallengeView } from "../../../../group/api.js";
import { atLevel } from "../../../../group/levels.js";
import type { PersonId } from "../../../../ledger/ledger.js";
import { oneTurnEach } from "../../../../ledger/one-box.js";
import type { PersonView } from "../../../../ledger/views.js";
import { type Level, levelOf } from "../../../../rules/levels.js";
import { DEFAULT_RULES, type Rules, ruleRange } from "../../../../rules/settings.js";
import { shownName } from "../../../../text/player.js";
import { say, sentences } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { grouped } from "../../../../text/words.js";
import { navigate } from "../../../device/address.js";
import { timeWords } from "../../../device/dates.js";
import { notify } from "../../../device/notices.js";
import { ask } from "../../../ui/controls/ask.js";
import { Button } from "../../../ui/controls/Button.js";
import { NumberField } from "../../../ui/controls/NumberField.js";
import { Scroller } from "../../../ui/controls/Scroller.js";
import { RulesLine } from "../../../ui/rules/RulesLine.js";
import { LevelPicker } from "../../../ui/work-it-out/LevelPicker.js";
import { Form, tryChange } from "../forms/Form.js";
import { NotSeen } from "../results/GameLine.js";
import { hrefTo, type InGroup, pathTo, useLatest } from "../session.js";

export interface AtChallenge extends InGroup {
  challenge: ChallengeBrief;
}

export function isOpenTo({ closed, finished }: ChallengeBrief, { id }: PersonView): boolean {
  return !closed && !finished.includes(id);
}

export function describeChallenge({ setAt, turns, rules }: ChallengeBrief): string {
  const box = say("challenge.terms", { turns, tiles: rules.tiles });
  return `${timeWords(setAt)} · ${box}`;
}

export function describeTurnout({ finished, playing }: ChallengeBrief): string {
  return say("challenge.turnout", { finished: finished.length, playing: playing.length });
}

export function PlayChallengeLink({ group, challenge }: AtChallenge): VNode {
  const isBegun = group.me && challenge.playing.includes(group.me.id);
  return (
    <a class="button primary" href={hrefTo(group, "try", challenge.id)}>
      {say(isBegun ? "challenge.carryOnButton" : "challenge.playButton")}
    </a>
  );
}

export function CloseChallengeButton({ group, challenge }: AtChallenge): VNode | null {
  if (!group.isOrganiser || challenge.closed) return null;
  async function close(): Promise<void> {
    const agreed = await ask({
      title: say("challenge.close.title"),
      text: say("challenge.close.text"),
      yes: say("challenge.close.button"),
      no: say("group.cancelButton"),
    });
    if (agreed)
      await tryChange(() =>
        group.change("POST api/group/challenges/:challenge/close", { challenge: challenge.id }),
      );
  }
  return <Button onClick={close}>{say("challenge.close.button")}</Button>;
}

/** For a player whose try is on a device that they no longer have. */
export function HandOver({ group, challenge }: AtChallenge): VNode | null {
  const begun = [...challenge.playing, ...(group.view.isClass ? [] : challenge.finished)];
  const people = group.roster.filter(({ id }) => begun.includes(id));
  if (!group.isOrganiser || challenge.closed || people.length === 0) return null;
  async function handOver(person: PersonView): Promise<void> {
    const name = shownName(person.name);
    const agreed = await ask({
      title: say("challenge.handOver.title"),
      text: say("challenge.handOver.text", { name }),
      yes: say("challenge.handOver.title"),
      no: say("group.cancelButton"),
    });
    if (!agreed) return;
    await tryChange(async () => {
      const input = { challenge: challenge.id, body: { person: person.id } };
      await group.change("POST api/group/challenges/:challenge/hand-over", input);
      notify({ text: say("challenge.handOver.done", { name }) });
    });
  }
  return (
    <details>
      <summary>{say("challenge.handOver.title")}</summary>
      <div class="group-names">
        {people.map((person) => (
          <Button key={person.id} onClick={() => handOver(person)}>
            {shownName(person.name)}
          </Button>
        ))}
      </div>
    </details>
  );
}

/** Every try that was begun, but for those of the people whom the page has `shown` already. */
export function OtherTries({
  group,
  challenge,
  shown,
}: AtChallenge & { shown: PersonId[] }): VNode | null {
  const { finished, playing } = challenge;
  const others = [...finished, ...playing].filter((person) => !shown.includes(person));
  if (others.length === 0) return null;
  return (
    <ul class="challenge-tries">
      {others.map((person) => (
        <li key={person}>
          <bdi>{shownName(group.nameOf(person))}</bdi>{" "}
          {finished.includes(person) ? (
            <FinishedMark />
          ) : (
            <small class="soft">{say("challenge.playingMark")}</small>
          )}
        </li>
      ))}
    </ul>
  );
}

export function FinishedMark(): VNode {
  return (
    <span role="img" aria-label={say("bigScreen.finishedLabel")}>
      ✓
    </span>
  );
}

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

function Scores({ group, challenge }: AtChallenge): VNode | null {
  const { me } = group;
  const { rules, turns } = challenge;
  const seen = useLatest(group, "GET api/group/challenges/:challenge", { challenge: challenge.id });
  if (!seen) return seen === null ? <NotSeen /> : null;
  const shown = seen.scores?.map(({ person }) => person) ?? [];
  const others = <OtherTries group={group} challenge={seen} shown={shown} />;
  if (!seen.scores) {
    return (
      <>
        {others}
        {me && seen.finished.includes(me.id) ? (
          // It was played on another device. Opening it takes it if it was handed over, or says what to do.
          <a class="button" href={hrefTo(group, "try", challenge.id)}>
            {say("challenge.scoresButton")}
          </a>
        ) : (
          <p class="soft">{say("challenge.hidden")}</p>
        )}
      </>
    );
  }
  return (
    <>
      {seen.best !== null && <p>{describeBest(seen)}</p>}
      <Scroller label={say("challenge.scoresLabel")}>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{say("standings.column.rank")}</th>
              {turns > 1 && <th scope="col">{say("challenge.turnsColumn")}</th>}
              <th scope="col">{say("challenge.scoreColumn")}</th>
            </tr>
          </thead>
          <tbody>
            {seen.scores.map((row) => (
              <tr key={row.person} class={row.person === me?.id ? "current" : undefined}>
                <th scope="row">
                  <span class="soft challenge-rank">{grouped(row.rank)}</span>{" "}
                  <bdi>{shownName(group.nameOf(row.person))}</bdi>
                </th>
                {turns > 1 && (
                  <td class="soft">
                    <bdi>{row.turns.map((score) => scoreText(rules, score)).join(" + ")}</bdi>
                  </td>
                )}
                <td>
                  <b>{scoreText(rules, row.score)}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {others}
    </>
  );
}

export function describeBest({ best, rules }: ChallengeView): string {
  return best === null ? "" : say("challenge.best", { score: scoreText(rules, best) });
}

/** One challenge, at first the latest, beside the way to a new one and the earlier ones. */
export function Challenges({ group, chosen }: InGroup & { chosen: number }): VNode {
  const { me, view } = group;
  const challenge = view.challenges.find(({ id }) => id === chosen) ?? view.challenges.at(0);
  const others = view.challenges.filter((other) => other !== challenge);
  const setter = <SetChallenge group={group} onSet={() => navigate(pathTo(group, "challenges"))} />;
  if (!challenge) return <div class="group-narrow">{setter}</div>;
  return (
    <div class="stack columns">
      <section class="card stack tight">
        <h2>{say("challenge.title")}</h2>
        <p class="soft">{describeChallenge(challenge)}</p>
        <p>
          {sentences(
            describeTurnout(challenge),
            challenge.closed && say("groupRefusal.plain.challenge-closed"),
          )}
        </p>
        {(me ? isOpenTo(challenge, me) : !challenge.closed) && (
          <PlayChallengeLink group={group} challenge={challenge} />
        )}
        <Scores key={challenge.id} group={group} challenge={challenge} />
        <div class="row">
          <CloseChallengeButton group={group} challenge={challenge} />
        </div>
        <HandOver group={group} challenge={challenge} />
      </section>
      <div class="stack">
        {setter}
        {others.length > 0 && (
          <nav class="card stack tight" aria-label={say("challenge.others")}>
            <h2>{say("challenge.others")}</h2>
            <ol class="group-list">
              {others.map((other) => (
                <li key={other.id}>
                  <a href={hrefTo(group, "challenges", other.id)}>
                    {describeChallenge(other)} <span class="soft">{describeTurnout(other)}</span>
                  </a>
                </li>
              ))}
            </ol>
          </nav>
        )}
      </div>
    </div>
  );
}
