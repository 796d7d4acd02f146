import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Step, TryView } from "../../../../group/api.js";
import { oneTurnEach } from "../../../../ledger/one-box.js";
import type { PersonView } from "../../../../ledger/views.js";
import { YOU } from "../../../../record/default-names.js";
import { newRecord } from "../../../../record/record.js";
import { isolated } from "../../../../text/direction.js";
import { shownName } from "../../../../text/player.js";
import { rulesTitle } from "../../../../text/rules-title.js";
import { say } from "../../../../text/say.js";
import { navigate } from "../../../device/address.js";
import { isRefusal } from "../../../device/group/client.js";
import { ensureProfile } from "../../../device/profile/profile.js";
import { progressOf } from "../../../device/progress.js";
import { ownPlayer } from "../../../device/work-it-out/learners.js";
import { Button } from "../../../ui/controls/Button.js";
import { Page } from "../../../ui/controls/Page.js";
import { GameScreen } from "../../../ui/game/GameScreen.js";
import { type InGroup, pathTo, useLatest } from "../session.js";
import { NotSeen } from "../Unavailable.js";
import { type ChallengeSource, challengeSource, practiceSource } from "./source.js";

interface ChallengeGameProps extends InGroup {
  me: PersonView;
  id: number;
}

/** The tries that turned out to be on another device. */
const elsewhere = new Set<string>();

function gameIdOf({ group, me, id }: ChallengeGameProps): string {
  return `${pathTo(group, "challenges", id)}/${me.id}`;
}

export function isElsewhere(attempt: ChallengeGameProps): boolean {
  return elsewhere.has(gameIdOf(attempt));
}

export function ChallengeGame({ group, me, id }: ChallengeGameProps): VNode {
  const { isClass } = group.view;
  const [source, setSource] = useState<ChallengeSource | Error>();
  const gameId = gameIdOf({ group, me, id });
  const params = { challenge: id, person: me.id };
  const leave = (): void => navigate(pathTo(group, "challenges", id), { replace: true });

  const send = (body: Step): Promise<TryView> =>
    group
      .ask("POST api/group/challenges/:challenge/tries/:person", { ...params, body })
      .catch((error: Error) => {
        if (!isRefusal(error, "not-your-try") && !isRefusal(error, "second-try")) throw error;
        // Trying again would not help, so the game gives way to the reason.
        setSource(error);
        return new Promise(() => {});
      });

  useEffect(() => {
    ensureProfile()
      .then(() => group.ask("GET api/group/challenges/:challenge/tries/:person", params))
      .then(({ record, finished }) => {
        if (finished) return leave();
        const start = {
          ...record,
          players: [{ name: YOU, workItOut: isClass || ownPlayer().workItOut }],
        };
        setSource(challengeSource(gameId, start, send));
      }, setSource);
  }, [group.isOffline && source instanceof Error]);

  if (source instanceof Error) {
    if (isRefusal(source, "not-your-try")) elsewhere.add(gameId);
    return (
      <Page title={say("challenge.title")}>
        <p role="alert">{source.message}</p>
        <div class="row">
          <Button onClick={leave}>{isolated(group.view.name)}</Button>
        </div>
      </Page>
    );
  }
  if (!source) return <Page title={say("group.opening")} />;
  const isClosed = group.view.challenges.some(
    (challenge) => challenge.id === id && challenge.closed,
  );
  const afterwards = (
    <Button
      look="primary"
      keys="space"
      destroys
      onClick={source.isHandedIn || isClosed ? leave : source.handIn}
    >
      {source.isHandedIn || isClosed
        ? say(isClass ? "challenge.doneButton" : "challenge.scoresButton")
        : say("challenge.handInButton")}
    </Button>
  );
  return (
    <GameScreen
      source={source}
      rulesTitle={rulesTitle(oneTurnEach(source.record.rules))}
      note={
        isClosed
          ? say("groupRefusal.plain.challenge-closed")
          : say("challenge.note", { name: shownName(me.name) })
      }
      mainAction={(isClosed || progressOf(source.record).game.outcome) && afterwards}
    />
  );
}

/** One turn at the child’s level. It stays out of History, since the device may serve a whole class. */
export function Practice({ group, me }: InGroup & { me: PersonView }): VNode {
  const practice = useLatest(group, "GET api/group/practice/:person", { person: me.id });
  const [source, setSource] = useState<ChallengeSource>();
  useEffect(() => {
    if (practice && !source)
      setSource(practiceSource(newRecord(practice.rules, [{ name: YOU, workItOut: true }])));
  }, [practice]);
  if (!source)
    return <Page title={say("class.practiseButton")}>{practice === null && <NotSeen />}</Page>;
  const done = (
    <Button
      look="primary"
      keys="space"
      destroys
      onClick={() => navigate(pathTo(group), { replace: true })}
    >
      {say("challenge.doneButton")}
    </Button>
  );
  return (
    <GameScreen
      source={source}
      note={say("class.practiceNote", { name: shownName(me.name) })}
      mainAction={progressOf(source.record).game.outcome && done}
    />
  );
}
