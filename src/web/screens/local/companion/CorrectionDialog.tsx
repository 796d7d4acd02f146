import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { scoreOf } from "../../../../rules/box/scoring.js";
import { fullBox, setOf, tileBit, tilesOf } from "../../../../rules/box/tiles.js";
import type { Turn } from "../../../../rules/state.js";
import { isolated } from "../../../../text/direction.js";
import { describeScore } from "../../../../text/narration.js";
import { counted, grouped, listOf } from "../../../../text/words.js";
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
  const score = scoreOf(rules.scoring, open);
  const entry = `${isolated(players[turn.seat].name)}, round ${turn.round + 1}`;

  function mayDrop(dropped: Turn[]): Promise<boolean> {
    const named = dropped
      .slice(0, MOST_NAMED)
      .map(
        ({ seat, score, round }) =>
          `${isolated(players[seat].name)}’s ${grouped(score)} in round ${round + 1}`,
      );
    if (dropped.length > MOST_NAMED) named.push(`${dropped.length - MOST_NAMED} more`);
    return ask({
      title: `Drop ${counted(dropped.length, "later entry", "later entries")}?`,
      text: `With this correction the match takes another course, which has no place for ${listOf(named)}.`,
      yes: "Correct and drop",
      no: "Leave the sheet as it is",
    });
  }

  async function save(): Promise<void> {
    const corrected = correctTurn(record, turn, tilesOf(open));
    if (corrected.dropped.length > 0 && !(await mayDrop(corrected.dropped))) return;
    changeGame((latest) => (latest.record === record ? { record: corrected.record } : {}));
    const text = `${entry}: ${grouped(turn.score)} is now ${grouped(score)}.`;
    if (savedGame.peek().record === corrected.record) notify({ text, brief: true });
    onClose();
  }

  return (
    <Dialog title={entry} onClose={onClose}>
      <p>Tap tiles until just those that were left open are standing.</p>
      <Box
        shape="rack"
        size={rules.tiles}
        open={tilesOf(open)}
        tappable={tilesOf(fullBox(rules.tiles))}
        onTile={(tile) => setOpen((tiles) => tiles ^ tileBit(tile))}
      />
      <p role="status">Score: {describeScore(rules, tilesOf(open), score)}</p>
      <Button look="primary" onClick={save}>
        Save the correction
      </Button>
    </Dialog>
  );
}
