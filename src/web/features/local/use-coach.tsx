import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { withHint } from "../../../record/hints-used.js";
import type { GameRecord } from "../../../record/record.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { legalDice } from "../../../rules/game.js";
import type { Game } from "../../../rules/state.js";
import { say } from "../../../text/say.js";
import { changeGame } from "../../device/local-game/saved-game.js";
import { progressOf } from "../../device/progress.js";
import { preferences } from "../../device/storage/preferences.js";
import { hasHints, worksItOut } from "../../device/work-it-out/works-it-out.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { ChancesLine } from "./ChancesLine.js";
import { HintPanel } from "./HintPanel.js";

interface CoachParts {
  hintButton: ComponentChildren;
  panel: ComponentChildren;
  marked: Tiles;
}

/** Hints and chances for the game screen. Nothing is worked out until it is asked for. */
export function useCoach(record: GameRecord): CoachParts {
  const { game, names } = progressOf(record);
  const { showDeadChance, showShutChance, showWinChance } = preferences.value;
  const [asked, setAsked] = useState<{ game: Game; marked: Tiles } | null>(null);
  const hint = asked?.game === game ? asked : null;
  const hasChoice = game.roll !== null || legalDice(game).length > 1;
  const showChances = showDeadChance || showShutChance || (showWinChance && names.length > 1);
  function mark(marked: Tiles): void {
    setAsked({ game, marked });
    // Even the only move is an answer to someone who should find it.
    if (game.roll && worksItOut(record.players[game.seat])) {
      changeGame((save) => ({ record: withHint(save.record) }));
    }
  }
  return {
    marked: hint?.marked ?? [],
    hintButton: hasHints(record.players[game.seat]) && (
      <Button
        look="tool"
        keys="h"
        unavailable={!hasChoice || record.players[game.seat].bot !== undefined}
        onClick={() => setAsked(hint ? null : { game, marked: [] })}
      >
        <Icon name="hint" />
        {say("game.hintButton")}
      </Button>
    ),
    panel: (
      <>
        {hint && <HintPanel game={game} onMark={mark} />}
        {showChances && !game.outcome && <ChancesLine game={game} names={names} />}
      </>
    ),
  };
}
