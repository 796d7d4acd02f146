import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { layoutOf } from "../../../../rules/box/layouts.js";
import { setOf, tilesOf, toggled } from "../../../../rules/box/tiles.js";
import type { Turn } from "../../../../rules/state.js";
import { aboutScore } from "../../../../text/narration.js";
import { aboutPlayer } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { listOf } from "../../../../text/words.js";
import { Box } from "../../../parts/box/Box.js";
import { ask } from "../../../parts/controls/ask.js";
import { Button } from "../../../parts/controls/Button.js";
import { Dialog } from "../../../parts/controls/Dialog.js";
import { changeGame, savedGame } from "../../../services/local-game/saved-game.js";
import { notify } from "../../../services/notices.js";
import { correctTurn } from "./corrections.js";

const MOST_NAMED = 4;

export function CorrectionDialog({ turn, onClose }: { turn: Turn; onClose: () => void }): VNode {
  const { record } = savedGame.value;
  const { rules, players } = record;
  const [open, setOpen] = useState(setOf(turn.open));
  const score = layoutOf(rules).score(open);
  const aboutEntry = ({
    seat,
    round,
    score,
  }: Turn): { name: string; you: boolean; round: number; score: string } => ({
    ...aboutPlayer(players[seat].name),
    round: round + 1,
    score: scoreText(rules, score),
  });

  function mayDrop(dropped: Turn[]): Promise<boolean> {
    const named = dropped
      .slice(0, MOST_NAMED)
      .map((entry) => say("correction.drop.entry", aboutEntry(entry)));
    const unnamed = dropped.length - MOST_NAMED;
    if (unnamed > 0) named.push(say("correction.drop.moreEntries", { count: unnamed }));
    return ask({
      title: say("correction.drop.title", { count: dropped.length }),
      text: say("correction.drop.text", { entries: listOf(named) }),
      yes: say("correction.drop.yesButton"),
      no: say("correction.drop.noButton"),
    });
  }

  async function save(): Promise<void> {
    const corrected = correctTurn(record, turn, tilesOf(open));
    if (corrected.dropped.length > 0 && !(await mayDrop(corrected.dropped))) return;
    changeGame((latest) => (latest.record === record ? { record: corrected.record } : {}));
    const text = say("correction.done", {
      ...aboutEntry(turn),
      corrected: scoreText(rules, score),
    });
    if (savedGame.peek().record === corrected.record) notify({ text, brief: true });
    onClose();
  }

  return (
    <Dialog title={say("correction.title", aboutEntry(turn))} onClose={onClose}>
      <p>{say("correction.help")}</p>
      <Box
        shape="rack"
        size={rules.tiles}
        open={tilesOf(open)}
        tappable={layoutOf(rules).tiles}
        onTile={(tile) => setOpen((tiles) => toggled(tiles, tile))}
      />
      <p role="status">{say("correction.score", aboutScore(rules, tilesOf(open), score))}</p>
      <Button look="primary" onClick={save}>
        {say("correction.saveButton")}
      </Button>
    </Dialog>
  );
}
