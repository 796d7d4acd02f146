import type { VNode } from "preact";
import { type GameRecord, newRecord } from "../../../record/record.js";
import { aboutPlayer } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { replaceGame, savedGame } from "../../device/local-game/saved-game.js";
import { packRecord } from "../../device/share/game-link.js";
import { Button } from "../controls/Button.js";
import { Icon } from "../controls/Icon.js";
import "./after-game.css";

interface RematchProps {
  /** Asks whether the match may be dropped, if it is not finished. */
  confirm?: () => Promise<boolean>;
}

export function RematchButton({ confirm }: RematchProps): VNode {
  const { record, mode, group } = savedGame.value;
  if (group?.heat) {
    const path = `group/${group.id}/heats`;
    return (
      <Button look="primary" keys="space" destroys onClick={() => navigate(path)}>
        {say("group.backButton")}
      </Button>
    );
  }
  const [starter, ...others] = record.players;
  // Whoever started goes last, so that everyone starts in turn.
  const rematch = newRecord(record.rules, [...others, starter]);
  return (
    <Button
      look="primary rematch"
      keys="space"
      destroys
      describedBy={others[0] && "next-starter"}
      onClick={async () => (!confirm || (await confirm())) && replaceGame(rematch, mode, group)}
    >
      {say(others[0] ? "game.rematchButton" : "game.playAgainButton")}
      {others[0] && (
        <small id="next-starter" aria-hidden="true">
          {say("game.nextStarter", aboutPlayer(others[0].name))}
        </small>
      )}
    </Button>
  );
}

export async function openReview(record: GameRecord): Promise<void> {
  navigate(`review/${await packRecord(record)}`);
}

export function ReviewButton({ record }: { record: GameRecord }): VNode {
  return (
    <Button look="tool" onClick={() => openReview(record)}>
      <Icon name="chart" />
      {say("game.reviewButton")}
    </Button>
  );
}
