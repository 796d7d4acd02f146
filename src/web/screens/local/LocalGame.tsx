import type { ComponentChildren, VNode } from "preact";
import type { GameRecord } from "../../../record/record.js";
import { say } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";
import { onDemand } from "../../parts/controls/on-demand.js";
import { RematchButton, ReviewButton } from "../../parts/game/AfterGame.js";
import { GameScreen } from "../../parts/game/GameScreen.js";
import { groupNote } from "../../services/group/memberships.js";
import { savedGame } from "../../services/local-game/saved-game.js";
import { progressOf } from "../../services/progress.js";
import { bestScore } from "../../services/storage/best-scores.js";
import { storedNames } from "../../services/storage/local-storage.js";
import { StopButton } from "./StopButton.js";
import { localSource } from "./source.js";
import { useCoach } from "./use-coach.js";

const BotTurn = onDemand(async () => (await import("./BotTurn.js")).BotTurn);
const Standings = onDemand(async () => (await import("./Standings.js")).Standings);
const DiceEntry = onDemand(async () => (await import("./own-dice/DiceEntry.js")).DiceEntry);
const StepBack = onDemand(async () => (await import("./own-dice/DiceEntry.js")).StepBack);
const RealBoxGame = onDemand(async () => (await import("./real-box/RealBoxGame.js")).RealBoxGame);

const GroupLink = onDemand(async () => (await import("./GroupLink.js")).GroupLink);
const Offers = onDemand(async () => (await import("./Offers.js")).Offers);
const AfterResult = onDemand(async () => (await import("./AfterResult.js")).AfterResult);

function offersFor(record: GameRecord): ComponentChildren {
  if (progressOf(record).game.outcome) return <AfterResult />;
  // A first visit has stored nothing, and fetches nothing more.
  return record.actions.length === 0 && storedNames().length > 0 && <Offers />;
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
  if (stopped) return <Standings />;
  if (mode === "real-box") return <RealBoxGame />;

  const { game } = progressOf(record);
  const best = record.players.length === 1 ? bestScore(record.rules) : undefined;
  return (
    <GameScreen
      source={localSource}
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
      <StopButton />
    </GameScreen>
  );
}
