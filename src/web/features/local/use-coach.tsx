import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type GameRecord, withHint } from "../../../record/record.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { legalDice } from "../../../rules/game.js";
import type { Game } from "../../../rules/state.js";
import { describeChances } from "../../../text/hint.js";
import { say } from "../../../text/say.js";
import { changeGame } from "../../device/local-game/saved-game.js";
import { progressOf } from "../../device/progress.js";
import { preferences } from "../../device/storage/preferences.js";
import { hasHints, worksItOut } from "../../device/work-it-out/works-it-out.js";
import { inWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { Scroller } from "../../ui/controls/Scroller.js";
import { HintPanel } from "./HintPanel.js";
import "./hints.css";

/** The chances that the player has chosen to see. */
function ChancesLine({ game, names }: { game: Game; names: string[] }): VNode {
  const { goal, showDeadChance, showShutChance, showWinChance } = preferences.value;
  const chances = useAnswer(() => inWorker("chancesFor", game, goal), [game, goal]);
  const isShown = { deadRoll: showDeadChance, shut: showShutChance, odds: showWinChance };
  const rows = chances ? describeChances(chances, names).filter(({ of }) => isShown[of]) : [];
  return (
    <Scroller label={say("hint.chance.title")} look="chances">
      {!chances && <p class="slow-answer">{say("hint.thinking")}</p>}
      {rows.map(({ label, figure }, row) => (
        <p key={row}>
          <b>{figure}</b> <bdi>{label}</bdi>
        </p>
      ))}
    </Scroller>
  );
}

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
