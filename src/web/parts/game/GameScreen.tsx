import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Tiles } from "../../../rules/box/tiles.js";
import { say } from "../../../text/say.js";
import { progressOf } from "../../services/progress.js";
import { preferences } from "../../services/storage/preferences.js";
import { Box } from "../box/Box.js";
import { Icon } from "../controls/Icon.js";
import { onDemand } from "../controls/on-demand.js";
import { Banner } from "./Banner.js";
import { CommandButton } from "./CommandButton.js";
import { GameLayout } from "./GameLayout.js";
import { platesOf } from "./plates.js";
import { RollButtons } from "./RollButtons.js";
import { RulesCard } from "./RulesCard.js";
import { ScoreSheet } from "./ScoreSheet.js";
import { StatusLine } from "./StatusLine.js";
import { useTileKeys } from "./shortcuts.js";
import type { GameSource } from "./source.js";
import { statusOf } from "./status.js";

import { useSounds } from "./use-sounds.js";
import { useTurn } from "./use-turn.js";
import { WorkItOutSwitch } from "./WorkItOutSwitch.js";

const Celebration = onDemand(async () => (await import("./Celebration.js")).Celebration);

interface GameScreenProps {
  source: GameSource;
  /** A few words in the banner, such as the best score. */
  note?: string;
  /** Tiles that a hint points at. */
  marked?: Tiles;
  /** Takes the place of the roll buttons. Once the game is over there is nothing else. */
  mainAction?: ComponentChildren;
  /** Takes the place of the Undo button, left of the main action. */
  undo?: ComponentChildren;
  /** A button with the look `tool`, right of the main action. */
  tool?: ComponentChildren;
  /** Shown between the line of text and the controls. */
  panel?: ComponentChildren;
  /** The other players' boxes, across the table from this one. */
  rivals?: ComponentChildren;
  /** One quiet line of links, under the line of text. It comes and goes without moving the box. */
  offers?: ComponentChildren;
  /** Cards under the score sheet. */
  children?: ComponentChildren;
}

export function UndoButton({ onUndo }: { onUndo: (() => void) | null }): VNode {
  return (
    <CommandButton
      look="tool"
      keys={["u", "backspace"]}
      unavailable={!onUndo}
      command={() => onUndo?.()}
    >
      <Icon name="undo" />
      {say("game.undoButton")}
    </CommandButton>
  );
}

/** The one screen on which a game is played, wherever its dice come from. */
export function GameScreen(props: GameScreenProps): VNode {
  const { source, note, marked, mainAction, undo, tool, panel, rivals, offers, children } = props;
  const { record, picked } = source;
  const progress = progressOf(record);
  const { game, roll, rolls } = progress;
  const { endedTurn } = game;
  const { workItOut } = preferences.value;
  const turn = useTurn(source);
  useTileKeys(game.rules.tiles, turn.tap);
  useSounds(source);

  const step = record.actions.length;
  const status = turn.remark
    ? { line: turn.remark.text, spoken: "" }
    : statusOf(progress, picked, turn.acting, workItOut);

  const rulesCard = useMemo(
    () => (
      <RulesCard rules={game.rules}>
        <WorkItOutSwitch />
      </RulesCard>
    ),
    [game.rules],
  );
  const aside = (
    <>
      <ScoreSheet progress={progress} />
      {children}
      {rulesCard}
    </>
  );

  return (
    <GameLayout step={step} aside={aside}>
      <Banner progress={progress} note={note} />
      {rivals}
      <Box
        size={game.rules.tiles}
        open={endedTurn?.open ?? game.open}
        picked={picked}
        unusable={turn.unusable}
        marked={marked}
        tappable={turn.tappable}
        onTile={turn.tap}
        roll={roll}
        rollNumber={rolls}
        plates={platesOf(game)}
        caption={endedTurn?.deadRoll ? say("game.deadRollCaption") : undefined}
      >
        {endedTurn?.open.length === 0 && <Celebration />}
      </Box>
      <div class="below">
        <StatusLine {...status} moment={`${step} ${picked} ${turn.remark?.count}`} />
        {offers && <p class="offers">{offers}</p>}
        {panel}
        <div class="controls">
          {undo ?? <UndoButton onUndo={turn.undo} />}
          <div class="main-action">
            {mainAction ||
              (!game.outcome && (
                <RollButtons progress={progress} acting={turn.acting} onRoll={source.roll} />
              ))}
          </div>
          {tool}
        </div>
      </div>
    </GameLayout>
  );
}
