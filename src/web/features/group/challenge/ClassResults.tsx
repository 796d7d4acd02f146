import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChildReport } from "../../../../group/api.js";
import type { PersonId } from "../../../../ledger/ledger.js";
import type { TriesTally } from "../../../../record/tries.js";
import type { Level } from "../../../../rules/levels.js";
import { factName, levelName } from "../../../../text/levels.js";
import { shownName } from "../../../../text/player.js";
import { say, sentences } from "../../../../text/say.js";
import { commaList } from "../../../../text/words.js";
import { dateWords, timeWords } from "../../../device/dates.js";
import { Button } from "../../../ui/controls/Button.js";
import { Dialog } from "../../../ui/controls/Dialog.js";
import { LevelPicker } from "../../../ui/work-it-out/LevelPicker.js";
import { type InGroup, tryChange, useLatest } from "../session.js";
import { NotSeen } from "../Unavailable.js";
import { ChallengeTools, OtherTries, Turnout } from "./parts.js";

const SHOWN_IN_A_ROW = 4;

function rightText({
  rolls,
  rightFirstTime,
}: Pick<TriesTally, "rolls" | "rightFirstTime">): string {
  return rolls === 0 ? "–" : say("class.right", { right: rightFirstTime, rolls });
}

function ToPractise({ tally, most }: { tally: TriesTally; most?: number }): VNode {
  const totals = tally.tricky.slice(0, most).map(({ total }) => total);
  return (
    <div class="class-facts">
      {tally.facts.slice(0, most).map((fact) => (
        <span key={factName(fact)}>{factName(fact)}</span>
      ))}
      {totals.length > 0 && (
        <small class="soft">{say("class.report.totals", { totals: commaList(totals) })}</small>
      )}
    </div>
  );
}

/** The share right first time in each challenge. The child’s own page has the figures. */
function Bars({ trend }: Pick<ChildReport, "trend">): VNode {
  return (
    <span class="class-trend" aria-hidden="true">
      {trend.map(({ challenge, rolls, rightFirstTime }) => (
        <i key={challenge} style={{ "--share": `${(100 * rightFirstTime) / rolls}%` }} />
      ))}
    </span>
  );
}

/** A child’s level, and their latest challenges. */
function Child({ group, person }: InGroup & { person: PersonId }): VNode | null {
  const report = useLatest(group, "GET api/group/class-report", { query: {} });
  const child = report?.children.find((one) => one.person === person);
  if (!child) return report === null ? <NotSeen /> : null;
  const setLevel = (level: Level | null): unknown =>
    tryChange(() => group.change("PUT api/group/level", { body: { person, level } }));
  function dateOf(challenge: number): string {
    const set = group.view.challenges.find(({ id }) => id === challenge);
    return set ? dateWords(Date.parse(set.setAt)) : "";
  }
  return (
    <>
      <LevelPicker value={child.level ?? undefined} onChange={setLevel} />
      <Button unavailable={!child.level} onClick={() => setLevel(null)}>
        {say("class.level.sameButton")}
      </Button>
      {child.tricky.length > 0 && (
        <section class="stack tight">
          <h3>{say("class.report.practise")}</h3>
          <ToPractise tally={child} />
        </section>
      )}
      {child.trend.length > 0 && (
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{say("challenge.title")}</th>
              <th scope="col">{say("level.legend")}</th>
              <th scope="col">{say("class.report.right")}</th>
            </tr>
          </thead>
          <tbody>
            {child.trend.map((step) => (
              <tr key={step.challenge}>
                <th scope="row">{dateOf(step.challenge)}</th>
                <td>{step.level ? levelName(step.level) : say("rules.house")}</td>
                <td>{rightText(step)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** Those who got the smallest share right come first, and those who have not begun last. */
function shareRight({ rolls, rightFirstTime }: TriesTally): number {
  return rolls === 0 ? 2 : rightFirstTime / rolls;
}

export function ClassResults({ group }: InGroup): VNode | null {
  const { challenges } = group.view;
  const [chosen, setChosen] = useState<number>();
  const [opened, setOpened] = useState<PersonId>();
  const challenge =
    chosen === 0 ? undefined : (challenges.find(({ id }) => id === chosen) ?? challenges[0]);
  const report = useLatest(group, "GET api/group/class-report", {
    query: { challenge: challenge?.id },
  });
  if (!report) return report === null ? <NotSeen look="card" /> : null;
  const { wholeClass, children } = report;
  return (
    <section class="card stack tight group-narrow">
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
      {challenge && <Turnout challenge={challenge} />}
      <table class="table class-report">
        <thead>
          <tr>
            <th scope="col">{say("class.report.child")}</th>
            <th scope="col">{say("class.report.right")}</th>
            <th scope="col">{say("class.report.practise")}</th>
          </tr>
        </thead>
        <tbody>
          <tr class="current">
            <th scope="row">{say("class.report.wholeClass")}</th>
            <td>{rightText(wholeClass)}</td>
            <td>
              <ToPractise tally={wholeClass} most={SHOWN_IN_A_ROW} />
            </td>
          </tr>
          {children
            .toSorted((a, b) => shareRight(a) - shareRight(b))
            .map((child) => (
              <tr key={child.person}>
                <th scope="row">
                  <Button look="quiet" onClick={() => setOpened(child.person)}>
                    <bdi>{shownName(group.nameOf(child.person))}</bdi>
                  </Button>
                  {child.level && <small class="soft">{levelName(child.level)}</small>}
                  {challenge?.playing.includes(child.person) && (
                    <small class="soft">{say("challenge.playingMark")}</small>
                  )}
                </th>
                <td>
                  {rightText(child)}
                  <Bars trend={child.trend} />
                </td>
                <td>
                  <ToPractise tally={child} most={SHOWN_IN_A_ROW} />
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      <p class="soft">{sentences(say("class.report.help"), say("class.report.note"))}</p>
      {opened && (
        <Dialog title={shownName(group.nameOf(opened))} onClose={() => setOpened(undefined)}>
          <Child group={group} person={opened} />
        </Dialog>
      )}
      {challenge && (
        <>
          <OtherTries
            group={group}
            challenge={challenge}
            shown={children.map(({ person }) => person)}
          />
          <ChallengeTools group={group} challenge={challenge} />
        </>
      )}
    </section>
  );
}
