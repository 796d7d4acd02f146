import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { scoreOf } from "../../rules/scoring.js";
import type { Turn } from "../../rules/state.js";
import { fullBox, setOf, tileBit, tilesOf } from "../../rules/tiles.js";
import { describeScore } from "../../text/narration.js";
import { grouped } from "../../text/words.js";
import { Box } from "../box/Box.js";
import { Banner } from "../game/Banner.js";
import { Celebration } from "../game/Celebration.js";
import { GameLayout } from "../game/GameLayout.js";
import { progressOf } from "../game/progress.js";
import { RulesCard } from "../game/RulesCard.js";
import { ScoreSheet } from "../game/ScoreSheet.js";
import { StatusLine } from "../game/StatusLine.js";
import { statusOf } from "../game/status.js";
import { useSounds } from "../game/use-sounds.js";
import { RematchButton } from "../local/AfterGame.js";
import { StopButton } from "../local/StopButton.js";
import { act, changeGame, savedGame } from "../local/saved-game.js";
import { Button } from "../ui/Button.js";
import { CorrectionDialog } from "./CorrectionDialog.js";
import { StepBack } from "./DiceEntry.js";
import "./companion.css";

/** The score sheet for a real box. The picks are the tiles that the turn left open. */
export function RealBoxGame(): VNode {
  const { record, picked } = savedGame.value;
  const progress = progressOf(record);
  const { game, names } = progress;
  const { rules, outcome, endedTurn } = game;
  const [correcting, setCorrecting] = useState<Turn | null>(null);
  useSounds({ record, picked });

  const score = scoreOf(rules.scoring, setOf(picked));
  let status = { line: `Tap the tiles that ${names[game.seat]} left open.`, spoken: "" };
  if (picked.length > 0) status.line = `That scores ${describeScore(rules, picked, score)}.`;
  else if (endedTurn) status = statusOf(progress, [], true, false);

  function toggle(tile: number): void {
    if (!outcome) changeGame((save) => ({ picked: tilesOf(setOf(save.picked) ^ tileBit(tile)) }));
  }

  // The two buttons never trade places, so a double tap on Score cannot enter a shut box.
  const entry = (
    <Button look="primary" unavailable={picked.length === 0} onClick={() => act({ open: picked })}>
      <span>{picked.length > 0 ? `Score ${grouped(score)}` : "Score"}</span>
    </Button>
  );
  const aside = (
    <>
      <ScoreSheet progress={progress} onCorrect={setCorrecting} />
      <StopButton />
      <RulesCard rules={rules} />
      {correcting && <CorrectionDialog turn={correcting} onClose={() => setCorrecting(null)} />}
    </>
  );
  return (
    <GameLayout step={record.actions.length} aside={aside} compact>
      <Banner progress={progress} />
      <Box
        shape="small"
        size={rules.tiles}
        open={outcome ? game.open : picked}
        tappable={outcome ? [] : tilesOf(fullBox(rules.tiles))}
        onTile={toggle}
        caption={outcome ? undefined : "Tap the tiles left open"}
      >
        {picked.length === 0 && endedTurn?.open.length === 0 && <Celebration />}
      </Box>
      <div class="below">
        <StatusLine {...status} moment={`${record.actions.length} ${picked}`} />
        <div class="controls">
          <StepBack />
          <div class="main-action">{outcome ? <RematchButton /> : entry}</div>
          {!outcome && (
            <Button look="tool" unavailable={picked.length > 0} onClick={() => act({ open: [] })}>
              Box shut!
            </Button>
          )}
        </div>
      </div>
    </GameLayout>
  );
}
