import type { VNode } from "preact";
import { type GameRecord, newRecord } from "../../../record/record.js";
import { say } from "../../../text/say.js";
import { navigate } from "../../services/address.js";
import { isCorrection, replaceGame, savedGame } from "../../services/local-game/saved-game.js";
import { notifyNotLoaded } from "../../services/notices.js";
import { withMessages } from "../../services/with-messages.js";
import { Button } from "../controls/Button.js";
import { Icon } from "../controls/Icon.js";
import { CommandButton } from "./CommandButton.js";

export function RematchButton(): VNode {
  const { record, mode, group } = savedGame.value;
  if (group && (group.heat || isCorrection(savedGame.value))) {
    return (
      <CommandButton look="primary" keys={[" "]} command={() => navigate(`group/${group.id}`)}>
        {say("group.backButton")}
      </CommandButton>
    );
  }
  return (
    <CommandButton
      look="primary"
      keys={[" "]}
      command={() =>
        replaceGame(newRecord(record.rules, record.players), mode, group && { id: group.id })
      }
    >
      {say(record.players.length > 1 ? "game.rematchButton" : "game.playAgainButton")}
    </CommandButton>
  );
}

export function openReview(record: GameRecord): void {
  withMessages(() => import("../../services/share/game-link.js"))
    .then(async ({ packRecord }) => navigate(`review/${await packRecord(record)}`))
    .catch(notifyNotLoaded);
}

export function ReviewButton({ record }: { record: GameRecord }): VNode {
  return (
    <Button look="tool" onClick={() => openReview(record)}>
      <Icon name="chart" />
      {say("game.reviewButton")}
    </Button>
  );
}
