import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { layoutOf } from "../../../../rules/box/layouts.js";
import { setOf, tilesOf, toggled } from "../../../../rules/box/tiles.js";
import type { Turn } from "../../../../rules/state.js";
import { aboutScore } from "../../../../text/narration.js";
import { aboutPlayer } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { Box } from "../../../parts/box/Box.js";
import { RematchButton } from "../../../parts/game/AfterGame.js";
import { Banner } from "../../../parts/game/Banner.js";
import { Celebration } from "../../../parts/game/Celebration.js";
import { CommandButton } from "../../../parts/game/CommandButton.js";
import { GameLayout } from "../../../parts/game/GameLayout.js";
import { RulesCard } from "../../../parts/game/RulesCard.js";
import { ScoreSheet } from "../../../parts/game/ScoreSheet.js";
import { StatusLine } from "../../../parts/game/StatusLine.js";
import { useTileKeys } from "../../../parts/game/shortcuts.js";
import { statusOf } from "../../../parts/game/status.js";
import { useSounds } from "../../../parts/game/use-sounds.js";
import { groupNote } from "../../../services/group/memberships.js";
import { act, changeGame, savedGame } from "../../../services/local-game/saved-game.js";
import { progressOf } from "../../../services/progress.js";
import { StopButton } from "../StopButton.js";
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

  const score = layoutOf(rules).score(setOf(picked));
  let status = { line: say("realBox.prompt", aboutPlayer(names[game.seat])), spoken: "" };
  if (picked.length > 0) status.line = say("realBox.thatScores", aboutScore(rules, picked, score));
  else if (endedTurn) status = statusOf(progress, [], true);

  function toggle(tile: number): void {
    if (!outcome) changeGame((save) => ({ picked: tilesOf(toggled(setOf(save.picked), tile)) }));
  }

  useTileKeys(rules.tiles, toggle);

  const entry = (
    <CommandButton
      look="primary"
      unavailable={picked.length === 0}
      command={() => act({ open: picked })}
    >
      <span>
        {picked.length > 0
          ? say("realBox.enterScoreButton", { score: scoreText(rules, score) })
          : say("realBox.enterButton")}
      </span>
    </CommandButton>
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
      <Banner progress={progress} note={groupNote(savedGame.value)} />
      <Box
        shape="small"
        size={rules.tiles}
        open={outcome ? game.open : picked}
        tappable={outcome ? [] : layoutOf(rules).tiles}
        onTile={toggle}
        caption={outcome ? undefined : say("realBox.caption")}
      >
        {picked.length === 0 && endedTurn?.open.length === 0 && <Celebration />}
      </Box>
      <div class="below">
        <StatusLine {...status} moment={`${record.actions.length} ${picked}`} />
        <div class="controls">
          <StepBack />
          <div class="main-action">{outcome ? <RematchButton /> : entry}</div>
          {!outcome && (
            <CommandButton
              look="tool"
              unavailable={picked.length > 0}
              command={() => act({ open: [] })}
            >
              {say("realBox.boxShutButton")}
            </CommandButton>
          )}
        </div>
      </div>
    </GameLayout>
  );
}
