import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Tiles } from "../../../rules/box/tiles.js";
import { formatOf } from "../../../rules/formats/index.js";
import { say } from "../../../text/say.js";
import { progressOf } from "../../device/progress.js";
import { worksItOut } from "../../device/work-it-out/works-it-out.js";
import { Box } from "../box/Box.js";
import { boardOf } from "../box/board.js";
import { Button } from "../controls/Button.js";
import { Icon } from "../controls/Icon.js";
import { Counting } from "../work-it-out/Counting.js";
import { lessonOf } from "../work-it-out/lesson.js";
import { Report } from "../work-it-out/Report.js";
import { SumPad } from "../work-it-out/SumPad.js";
import { WorkItOutCard } from "../work-it-out/WorkItOutCard.js";
import { Banner } from "./Banner.js";
import { Celebration, Tally, winnersOf } from "./Celebration.js";
import { GameLayout } from "./GameLayout.js";
import { useTileKeys } from "./input.js";
import { BoxOwner, OtherBoxes } from "./Passing.js";
import { isWholeMove } from "./picking.js";
import { platesOf } from "./plates.js";
import { RollButtons } from "./RollButtons.js";
import { RulesCard } from "./RulesCard.js";
import { ScoreSheet } from "./ScoreSheet.js";
import { ShutButton } from "./ShutButton.js";
import { TurnStatus } from "./StatusLine.js";
import type { GameSource } from "./source.js";
import { useShownBox } from "./use-shown-box.js";
import { useSounds } from "./use-sounds.js";
import { useTurn } from "./use-turn.js";

interface GameScreenProps {
  source: GameSource;
  /** A few words in the banner, such as the best score. */
  note?: string;
  /** By seat: the matches won before this one. */
  earlierWins?: readonly number[];
  /** What to call the rules, where their own title would mislead. */
  rulesTitle?: string;
  /** Once a turn has ended, shows the next player their own box, not the one that was left. */
  opensNextBox?: boolean;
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

  /** One quiet line of links, under the line of text. It comes and goes without moving the box. */
  offers?: ComponentChildren;
  /** Cards under the score sheet. */
  children?: ComponentChildren;
}

export function UndoButton({ onUndo }: { onUndo: (() => void) | null }): VNode {
  return (
    <Button
      look="tool"
      keys="u backspace"
      destroys
      unavailable={!onUndo}
      onClick={() => onUndo?.()}
    >
      <Icon name="undo" />
      {say("game.undoButton")}
    </Button>
  );
}

/** The one screen on which a game is played, wherever its dice come from. */
export function GameScreen(props: GameScreenProps): VNode {
  const { source, note, marked, mainAction, undo, tool, panel, offers, children } = props;
  const { record, picked } = source;
  const progress = progressOf(record);
  const { game, before, roll, rolls } = progress;
  const step = record.actions.length;
  const shown = useShownBox(progress, step, props.opensNextBox);
  const endedTurn = shown.isLatest ? game.endedTurn : null;
  const isBlank = game.outcome && !game.endedTurn?.open;
  const isWon = winnersOf(progress).length > 0;
  const isSoloTurn = record.players.length === 1 && formatOf(game.rules).isOneRound;
  const passesDice = game.boxes && record.players.length > 1 && !isWon;
  const lesson = lessonOf(source);
  const learnsProducts =
    game.rules.operations.includes("multiply") && record.players.some(worksItOut);
  const turn = useTurn(source, shown);
  useTileKeys(lesson?.fact ? 0 : game.rules.tiles, turn.tap, shown.open);
  useSounds(source);

  const shutButton = turn.acting && isWholeMove(game, picked) && (
    <ShutButton tiles={picked} onShut={source.shut} />
  );

  const rulesCard = useMemo(
    () => <RulesCard rules={game.rules} title={props.rulesTitle} />,
    [game.rules, props.rulesTitle],
  );
  const aside = (
    <>
      <Tally record={record} earlierWins={props.earlierWins} />
      {!isSoloTurn && <ScoreSheet progress={progress} />}
      {children}
      {rulesCard}
      <WorkItOutCard source={source} />
    </>
  );

  return (
    <GameLayout step={step} aside={aside} look={passesDice ? "with-rivals" : undefined}>
      <Banner progress={progress} note={note} />
      {passesDice && <OtherBoxes progress={progress} seat={shown.seat} />}
      <Box
        {...boardOf(game.rules, isBlank ? null : shown.open, picked)}
        unusable={turn.unusable}
        marked={marked}
        tappable={turn.tappable}
        onTile={turn.tap}
        roll={shown.isLatest ? roll : null}
        rollNumber={rolls}
        hasBlankSides={worksItOut(record.players[before.seat])}
        aid={lesson?.counting && <Counting {...lesson.counting} />}
        plates={
          isBlank || isWon
            ? []
            : platesOf(passesDice && shown.seat !== game.seat ? before : game, shown.open)
        }
        caption={endedTurn?.deadRoll && !isWon ? say("game.deadRollCaption") : undefined}
      >
        {(isWon || endedTurn?.score === 0) && (
          <Celebration record={record} earlierWins={props.earlierWins} />
        )}
        {passesDice && <BoxOwner progress={progress} seat={shown.seat} />}
      </Box>
      <div class={learnsProducts ? "below multiplying" : "below"}>
        <TurnStatus progress={progress} picked={picked} turn={turn} lesson={lesson} step={step} />

        {offers && <p class="offers">{offers}</p>}
        <Report source={source} />
        {panel}
        <div class="controls">
          {undo ?? <UndoButton onUndo={turn.undo} />}
          <div class="main-action">
            {shutButton ||
              mainAction ||
              (!game.outcome && (
                <RollButtons progress={progress} acting={turn.acting} onRoll={source.roll} />
              ))}
          </div>
          {lesson?.fact ? <SumPad source={source} fact={lesson.fact} undo={undo} /> : tool}
        </div>
      </div>
    </GameLayout>
  );
}
