import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TriesTally } from "../../../../record/tries.js";
import { shownName } from "../../../../text/player.js";
import { say, sentences } from "../../../../text/say.js";
import { commaList } from "../../../../text/words.js";
import { timeWords } from "../../../device/dates.js";
import { BigScreenLink, InviteButton, InviteCard } from "../Invite.js";
import type { InGroup } from "../session.js";
import { useLatest } from "../session.js";
import {
  CloseChallengeButton,
  describeTurnout,
  HandOver,
  isOpenTo,
  OtherTries,
  PlayChallengeLink,
  SetChallenge,
} from "./Challenges.js";

const TRICKY_SHOWN = 4;

/** All that a child sees between games: one button, or that there is nothing to do. */
export function ChildsDesk({ group }: InGroup): VNode | null {
  const { me, view } = group;
  const [challenge] = view.challenges;
  if (!me) return null;
  const name = shownName(me.name);
  const isDone = challenge?.finished.includes(me.id);
  return (
    <section class="card stack group-narrow child-desk">
      <h2>{isDone ? say("class.wellDone", { name }) : say("class.hello", { name })}</h2>
      {challenge && isOpenTo(challenge, me) ? (
        <PlayChallengeLink group={group} challenge={challenge} />
      ) : (
        <p role="status">{say(isDone ? "class.finished" : "class.wait")}</p>
      )}
    </section>
  );
}

function rightText({ rolls, rightFirstTime }: TriesTally): string {
  return rolls === 0 ? "–" : say("class.right", { right: rightFirstTime, rolls });
}

function trickyText({ tricky }: TriesTally): string {
  return commaList(tricky.slice(0, TRICKY_SHOWN).map(({ total }) => total));
}

/** Those who got the smallest share right come first, and those who have not begun last. */
function shareRight({ rolls, rightFirstTime }: TriesTally): number {
  return rolls === 0 ? 2 : rightFirstTime / rolls;
}

function Report({ group }: InGroup): VNode | null {
  const { challenges } = group.view;
  const [chosen, setChosen] = useState<number>();
  const challenge =
    chosen === 0 ? undefined : (challenges.find(({ id }) => id === chosen) ?? challenges[0]);
  const report = useLatest(group, "GET api/group/class-report", {
    query: { challenge: challenge?.id },
  });
  if (!report) return null;
  const { wholeClass, children } = report;
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h2>{say("class.report.title")}</h2>
        {challenges.length > 1 && (
          <select
            aria-label={say("challenge.title")}
            value={challenge?.id ?? 0}
            onChange={(event) => setChosen(Number(event.currentTarget.value))}
          >
            {challenges.map(({ id, setAt }) => (
              <option key={id} value={id}>
                {timeWords(setAt)}
              </option>
            ))}
            <option value={0}>{say("class.report.all", { count: challenges.length })}</option>
          </select>
        )}
      </div>
      {challenge && (
        <p role="status">
          {sentences(
            describeTurnout(challenge),
            challenge.closed && say("groupRefusal.plain.challenge-closed"),
          )}
        </p>
      )}
      <table class="table class-report">
        <thead>
          <tr>
            <th scope="col">{say("class.report.child")}</th>
            <th scope="col">{say("class.report.right")}</th>
            <th scope="col">{say("class.report.tricky")}</th>
          </tr>
        </thead>
        <tbody>
          <tr class="current">
            <th scope="row">{say("class.report.wholeClass")}</th>
            <td>{rightText(wholeClass)}</td>
            <td>{trickyText(wholeClass)}</td>
          </tr>
          {children
            .toSorted((a, b) => shareRight(a) - shareRight(b))
            .map((child) => (
              <tr key={child.person}>
                <th scope="row">
                  <bdi>{shownName(group.nameOf(child.person))}</bdi>{" "}
                  {challenge?.playing.includes(child.person) && (
                    <small class="soft">{say("challenge.playingMark")}</small>
                  )}
                </th>
                <td>{rightText(child)}</td>
                <td>{trickyText(child)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <p class="soft">{say("class.report.note")}</p>
      {challenge && (
        <>
          <OtherTries
            group={group}
            challenge={challenge}
            shown={children.map(({ person }) => person)}
          />
          <div class="row">
            <CloseChallengeButton group={group} challenge={challenge} />
          </div>
          <HandOver group={group} challenge={challenge} />
        </>
      )}
    </section>
  );
}

export function TeachersDesk({ group }: InGroup): VNode {
  const { challenges } = group.view;
  const setter = <SetChallenge group={group} onSet={() => scrollTo(0, 0)} />;
  // The code stays on show until the first child has finished.
  const isNew = challenges.every(({ finished }) => finished.length === 0);
  return (
    <div class="stack columns">
      {challenges.length === 0 ? setter : <Report group={group} />}
      <div class="stack">
        {isNew && <InviteCard group={group} />}
        <div class="row">
          <InviteButton group={group} />
          <BigScreenLink group={group} />
        </div>
        {challenges.length > 0 && setter}
      </div>
    </div>
  );
}
