// What a challenge’s page, a class’s pages and the big screen all say of a challenge, and offer for it.
import type { VNode } from "preact";
import type { ChallengeBrief, ChallengeView } from "../../../../group/api.js";
import type { PersonId } from "../../../../ledger/ledger.js";
import type { PersonView } from "../../../../ledger/views.js";
import { shownName } from "../../../../text/player.js";
import { say, sentences } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { timeWords } from "../../../device/dates.js";
import { notify } from "../../../device/notices.js";
import { ask } from "../../../ui/controls/ask.js";
import { Button } from "../../../ui/controls/Button.js";
import { hrefTo, type InGroup, tryChange } from "../session.js";
import "./challenge.css";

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

export function Turnout({ challenge }: { challenge: ChallengeBrief }): VNode {
  const closed = challenge.closed && say("groupRefusal.plain.challenge-closed");
  return <p role="status">{sentences(describeTurnout(challenge), closed)}</p>;
}

export function PlayChallengeLink({ group, challenge }: AtChallenge): VNode {
  const isBegun = group.me && challenge.playing.includes(group.me.id);
  return (
    <a class="button primary" href={hrefTo(group, "try", challenge.id)}>
      {say(isBegun ? "challenge.carryOnButton" : "challenge.playButton")}
    </a>
  );
}

/** What the organiser can do about a challenge that is open. */
export function ChallengeTools({ group, challenge }: AtChallenge): VNode | null {
  if (!group.isOrganiser || challenge.closed) return null;
  async function close(): Promise<void> {
    const agreed = await ask({
      title: say("challenge.close.title"),
      text: say("challenge.close.text"),
      yes: say("challenge.close.button"),
    });
    if (agreed)
      await tryChange(() =>
        group.change("POST api/group/challenges/:challenge/close", { challenge: challenge.id }),
      );
  }
  return (
    <>
      <div class="row">
        <Button onClick={close}>{say("challenge.close.button")}</Button>
      </div>
      <HandOver group={group} challenge={challenge} />
    </>
  );
}

/** For a player whose try is on a device that they no longer have. */
function HandOver({ group, challenge }: AtChallenge): VNode | null {
  const begun = [...challenge.playing, ...(group.view.isClass ? [] : challenge.finished)];
  const people = group.roster.filter(({ id }) => begun.includes(id));
  if (people.length === 0) return null;
  async function handOver(person: PersonView): Promise<void> {
    const name = shownName(person.name);
    const agreed = await ask({
      title: say("challenge.handOver.title"),
      text: say("challenge.handOver.text", { name }),
      yes: say("challenge.handOver.title"),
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

export function describeBest({ best, rules }: ChallengeView): string {
  return best === null ? "" : say("challenge.best", { score: scoreText(rules, best) });
}
