import type { VNode } from "preact";
import { type GameRecord, newRecord } from "../../rules/record.js";
import { navigate } from "../app/address.js";
import { Button } from "../ui/Button.js";
import { Icon } from "../ui/Icon.js";
import { notifyNotLoaded } from "../ui/on-demand.js";
import { replaceGame, savedGame } from "./saved-game.js";

export function RematchButton(): VNode {
  const { record, mode } = savedGame.value;
  return (
    <Button
      look="primary again"
      onClick={() => replaceGame(newRecord(record.rules, record.players), mode)}
    >
      {record.players.length > 1 ? "Rematch" : "Play again"}
    </Button>
  );
}

export function openReview(record: GameRecord): void {
  import("../share/game-link.js")
    .then(async ({ packRecord }) => navigate(`review/${await packRecord(record)}`))
    .catch(notifyNotLoaded);
}

export function ReviewButton({ record }: { record: GameRecord }): VNode {
  return (
    <Button look="tool" onClick={() => openReview(record)}>
      <Icon name="chart" />
      Review
    </Button>
  );
}
