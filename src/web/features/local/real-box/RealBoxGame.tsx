import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { recordOf, sheetOf, withWaiting } from "../../../../record/sheet/in-record.js";
import { withEntry } from "../../../../record/sheet/line-up.js";
import { askedCell, cellStates, matchOf, type SheetMatch } from "../../../../record/sheet/match.js";
import {
  afterTap,
  entryScore,
  keyOf,
  type Sheet,
  withoutEntry,
} from "../../../../record/sheet/sheet.js";
import { layoutOf } from "../../../../rules/box/layouts.js";
import type { TurnEnd } from "../../../../rules/state.js";
import { aboutScore } from "../../../../text/narration.js";
import { aboutPlayer } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { groupNote } from "../../../device/group/memberships.js";
import { useKeepAwake } from "../../../device/keep-awake.js";
import {
  changeGame,
  earlierWins,
  type SavedGame,
  savedGame,
} from "../../../device/local-game/saved-game.js";
import { notify } from "../../../device/notices.js";
import { type Progress, progressOf } from "../../../device/progress.js";
import { Button } from "../../../ui/controls/Button.js";
import { RematchButton } from "../../../ui/game/AfterGame.js";
import { Banner } from "../../../ui/game/Banner.js";
import { Celebration, Tally, winnersOf } from "../../../ui/game/Celebration.js";
import { GameLayout } from "../../../ui/game/GameLayout.js";
import { UndoButton } from "../../../ui/game/GameScreen.js";
import { useTileKeys } from "../../../ui/game/input.js";
import { RulesCard } from "../../../ui/game/RulesCard.js";
import { StatusLine } from "../../../ui/game/StatusLine.js";
import { type Status, statusOf } from "../../../ui/game/status.js";
import { useSounds } from "../../../ui/game/use-sounds.js";
import { aboutEntry, EntryBox } from "../../../ui/sheet/EntryDialog.js";
import { LineUp } from "../../../ui/sheet/LineUp.js";
import { ScorePad, typedScore, typingProblem } from "../../../ui/sheet/ScorePad.js";
import { SheetGrid } from "../../../ui/sheet/SheetGrid.js";
import { LeaveHeat } from "../heat.js";
import { GroupLink, StopButton } from "../MatchButtons.js";
import { Offers } from "../Offers.js";
import "./real-box.css";

const MOST_CORRECTIONS = 10;

function keepSheet(sheet: Sheet, notice?: string, rest: Partial<SavedGame> = {}): void {
  const record = recordOf(sheet, savedGame.peek().record);
  changeGame(() => ({ record, picked: [], ...rest }));
  if (notice && savedGame.peek().record === record) notify({ text: notice, brief: true });
}

/** Keeps a change to one cell. Erasing the latest entry would undo only a new one, so others are noted. */
function keepCell(earlier: Sheet, sheet: Sheet, notice?: string): void {
  const { record: before, corrections = [] } = savedGame.peek();
  const entries = sheet.entries.length;
  const noted = [...corrections, { before, entries }].slice(-MOST_CORRECTIONS);
  keepSheet(sheet, notice, entries > earlier.entries.length ? {} : { corrections: noted });
}

/** Takes back the latest correction or entry. Null if there is none. */
function undoOf(sheet: Sheet, { seating }: SheetMatch): (() => void) | null {
  const { corrections = [] } = savedGame.peek();
  const corrected = corrections.at(-1);
  if (corrected && corrected.entries >= sheet.entries.length) {
    return () =>
      keepSheet(
        { ...sheet, entries: sheetOf(corrected.before).entries },
        say("sheet.entry.undone"),
        {
          corrections: corrections.slice(0, -1),
        },
      );
  }
  const latest = sheet.entries.findLast(({ column, given }) => !given && seating.includes(column));
  if (!latest) return null;
  // The tiles stand up again if that turn is the one to enter. Otherwise a notice says what went.
  return () => {
    const undone = withoutEntry(sheet, latest);
    const asked = askedCell(matchOf(undone));
    if ("open" in latest && asked && keyOf(asked) === keyOf(latest)) {
      keepSheet(undone, undefined, { picked: latest.open });
    } else keepSheet(undone, say("sheet.entry.erased", aboutEntry(sheet, latest)));
  };
}

function statusFor(
  progress: Progress,
  sheet: Sheet,
  match: SheetMatch,
  end: TurnEnd | null,
): Status {
  const { game, names } = progress;
  const plain = (line: string): Status => ({ line, spoken: "" });
  if (end) {
    const tiles = "open" in end ? end.open : null;
    return plain(say("realBox.thatScores", aboutScore(game.rules, tiles, entryScore(sheet, end))));
  }
  const [asked, player] = [askedCell(match), aboutPlayer(names[game.seat])];
  if (asked && cellStates(sheet, match).get(keyOf(asked)) === "gap") {
    return plain(say("realBox.gapPrompt", { ...player, round: game.round + 1 }));
  }
  return game.endedTurn ? statusOf(progress, [], true) : plain(say("realBox.prompt", player));
}

/** Keeps score for a real box. The picks are the tiles left open by the turn that is asked for. */
export function RealBoxGame(): VNode {
  const { record: saved, picked, group, tally } = savedGame.value;
  const { sheet, match, record } = useMemo(() => {
    const sheet = sheetOf(saved);
    return { sheet, match: matchOf(sheet), record: recordOf(sheet, saved) };
  }, [saved]);
  const progress = progressOf(record);
  const { rules, open, endedTurn } = progress.game;
  const asked = askedCell(match);
  const wins = earlierWins({ record, tally });
  const isWon = !asked && winnersOf(progress).length > 0;
  // Digits are for the record that they were typed at, so any change to it clears them.
  const [typing, setTyping] = useState({ saved, digits: "" });
  const typed = typing.saved === saved ? typing.digits : "";
  const score = typedScore(rules, typed);
  let end: TurnEnd | null = score === null ? null : { score };
  if (picked.length > 0) end = { open: picked };
  const problem = typingProblem(rules, typed);
  // A stored sheet can decide a match that its actions leave open, and that result must be kept too.
  useEffect(() => {
    if (!asked && !progressOf(saved).game.outcome) keepSheet(sheet);
  }, [saved]);
  useKeepAwake();
  useSounds({ record, picked });

  function type(digits: string): void {
    setTyping({ saved, digits });
    if (picked.length > 0) changeGame(() => ({ picked: [] }));
  }

  function toggle(tile: number): void {
    setTyping({ saved, digits: "" });
    if (asked) changeGame((save) => ({ picked: afterTap(rules, save.picked, tile) }));
  }

  useTileKeys(rules.tiles, toggle, layoutOf(rules).tiles);

  const enter = (turn: TurnEnd): unknown =>
    asked && keepSheet(withEntry(sheet, { ...asked, ...turn }));
  const isEntering = picked.length > 0 || typed !== "";
  const mainAction = asked ? (
    <Button look="primary" unavailable={!end} onClick={() => end && enter(end)}>
      <span>
        {end
          ? say("realBox.enterScoreButton", { score: scoreText(rules, entryScore(sheet, end)) })
          : say("realBox.enterButton")}
      </span>
    </Button>
  ) : (
    <RematchButton />
  );
  const aside = (
    <>
      <GroupLink />
      <Tally record={record} earlierWins={wins} />
      <SheetGrid sheet={sheet} onChange={(...change) => keepCell(sheet, ...change)} />
      {!group?.heat && (
        <LineUp
          sheet={sheet}
          onChange={(changed) => keepSheet(changed, undefined, { corrections: [] })}
        />
      )}
      <LeaveHeat />
      <StopButton />
      <RulesCard rules={rules} />
    </>
  );
  return (
    <GameLayout step={sheet.entries.length} aside={aside} look="compact">
      <Banner progress={withWaiting(progress, record)} note={groupNote(savedGame.value)} />
      <EntryBox
        shape="small"
        rules={rules}
        open={asked ? picked : open}
        isBlank={!asked && !endedTurn?.open}
        {...(asked ? { caption: say("realBox.caption") } : { tappable: [] })}
        onTile={toggle}
      >
        {(isWon || (picked.length === 0 && endedTurn?.score === 0)) && (
          <Celebration record={record} earlierWins={wins} />
        )}
      </EntryBox>
      <div class="below">
        <StatusLine
          {...(problem ? { line: problem, spoken: "" } : statusFor(progress, sheet, match, end))}
          moment={`${sheet.entries.length} ${picked} ${typed}`}
        />
        {!asked && (
          <p class="offers">
            <Offers />
          </p>
        )}
        {asked && (
          <ScorePad
            rules={rules}
            typed={typed}
            onType={type}
            onScore={(score) => enter({ score })}
          />
        )}
        <div class="controls">
          <UndoButton onUndo={isEntering ? () => type("") : undoOf(sheet, match)} />
          <div class="main-action">{mainAction}</div>
          {asked && (
            <Button
              look="tool"
              destroys
              unavailable={isEntering}
              onClick={() => enter({ open: [] })}
            >
              {say("realBox.boxShutButton")}
            </Button>
          )}
        </div>
      </div>
    </GameLayout>
  );
}
