import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { GameRecord } from "../../../record/record.js";
import { newRecord } from "../../../record/record.js";
import type { Result } from "../../../rules/result.js";
import { ok } from "../../../rules/result.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import type { ScreenProps } from "../../device/address.js";
import { navigate } from "../../device/address.js";
import { recordToShare } from "../../device/local-game/shared-game.js";
import { ownPerson } from "../../device/players/own-person.js";
import { unpackRecord } from "../../device/share/open-game-link.js";
import { practiceFromQuery } from "../../device/share/practice-link.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { DeadEnd } from "../../ui/controls/DeadEnd.js";
import { Page } from "../../ui/controls/Page.js";
import { openGame } from "../../ui/game/start.js";

/** Puts a link's game on the table once it is read, or says why the link is refused. */
function Opening({ record }: { record?: Result<GameRecord> | null }): VNode {
  useEffect(() => {
    if (!record?.ok) return;
    // The link leaves the address at once, or a reload or Back would open it over the game again.
    navigate("", { replace: true });
    openGame(record.value);
  }, [record]);
  if (!record || record.ok) return <Page title={say("openLink.opening")} />;
  return <DeadEnd title={say("openLink.refused")} reason={sayProblem(record.error)} />;
}

/** Opens the game in a link. */
export function OpenLink({ rest }: ScreenProps): VNode {
  return <Opening record={useAnswer(() => unpackRecord(rest), [rest])} />;
}

function practiceGame(query: string): Result<GameRecord> {
  const practice = practiceFromQuery(new URLSearchParams(query));
  if (!practice.ok) return practice;
  const { rules, hints, ownDice } = practice.value;
  const record = newRecord(rules, [{ name: ownPerson.peek().name, workItOut: true, hints }]);
  return ok(recordToShare({ record, mode: ownDice ? "own-dice" : "screen" }));
}

/** Starts the game of a practice link. */
export function OpenPractice({ rest }: ScreenProps): VNode {
  return <Opening record={useMemo(() => practiceGame(rest), [rest])} />;
}
