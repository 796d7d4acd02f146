import type { ComponentChildren, VNode } from "preact";
import { gameOf } from "../../../ledger/ledger.js";
import type { GameRecord } from "../../../record/record.js";
import { say } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";
import { groupNote } from "../../device/group/memberships.js";
import { history } from "../../device/ledger/stored-history.js";
import { earlierWins, savedGame } from "../../device/local-game/saved-game.js";
import { progressOf } from "../../device/progress.js";
import { bestScore } from "../../device/storage/best-scores.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { RematchButton, ReviewButton } from "../../ui/game/AfterGame.js";
import { GameScreen } from "../../ui/game/GameScreen.js";
import { Recap } from "../../ui/game/Recap.js";
import { BotTurn } from "./BotTurn.js";
import { LeaveHeat, useScoresSoFar } from "./heat.js";
import { GroupLink, StopButton } from "./MatchButtons.js";
import { Offers } from "./Offers.js";
import { DiceEntry, StepBack } from "./own-dice/DiceEntry.js";
import { RealBoxGame } from "./real-box/RealBoxGame.js";
import { Standings } from "./Standings.js";
import { localSource } from "./source.js";
import { useCoach } from "./use-coach.js";

const RECAP_FOR_MS = 3_600_000;

async function finishedLongAgo(id: string): Promise<boolean> {
  // Storage may be blocked.
  const ledger = await history.read().catch(() => null);
  const result = ledger?.resultsById.get(id);
  const game = result && gameOf(result);
  return !!game && Date.now() - game.finishedAt > RECAP_FOR_MS;
}

/** The line under a finished game. Someone who comes back to it later is offered what is new. */
function AfterResult(): VNode | null {
  const { id, record } = savedGame.value;
  const isOld = useAnswer(() => finishedLongAgo(id), [id]);
  if (isOld === undefined) return null;
  return isOld ? <Offers /> : <Recap record={record} />;
}

function offersFor(record: GameRecord): ComponentChildren {
  if (progressOf(record).game.outcome) return <AfterResult />;
  return record.actions.length === 0 && <Offers />;
}

function mainActionFor(record: GameRecord, ownDice: boolean): ComponentChildren {
  const { game } = progressOf(record);
  const { bot } = record.players[game.seat];
  if (game.outcome) return <RematchButton />;
  if (bot) return <BotTurn level={bot} record={record} />;
  return ownDice && <DiceEntry game={game} />;
}

/** The game on this device, in whichever way it is being played. */
export function LocalGame(): VNode {
  const { record, mode, stopped } = savedGame.value;
  const coach = useCoach(record);
  useScoresSoFar(savedGame.value);
  if (stopped) return <Standings />;
  if (mode === "real-box") return <RealBoxGame />;

  const { game } = progressOf(record);
  const best = record.players.length === 1 ? bestScore(record.rules) : undefined;
  return (
    <GameScreen
      source={localSource}
      earlierWins={earlierWins(savedGame.value)}
      note={
        best === undefined || savedGame.value.group
          ? groupNote(savedGame.value)
          : say("game.banner.best", { score: scoreText(record.rules, best) })
      }
      mainAction={mainActionFor(record, mode === "own-dice")}
      undo={mode === "own-dice" ? <StepBack /> : undefined}
      tool={game.outcome ? <ReviewButton record={record} /> : coach.hintButton}
      offers={offersFor(record)}
      panel={coach.panel}
      marked={coach.marked}
    >
      {savedGame.value.group && <GroupLink />}
      <LeaveHeat />
      <StopButton />
    </GameScreen>
  );
}
