import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { recordOf, sheetOf } from "../../../../record/sheet/in-record.js";
import {
  askedCell,
  cellStates,
  countedEntries,
  matchOf,
  type SheetMatch,
} from "../../../../record/sheet/match.js";
import {
  afterTap,
  type Entry,
  entryScore,
  keyOf,
  presentColumns,
  type Sheet,
  withEntries,
  withoutEntry,
} from "../../../../record/sheet/sheet.js";
import { layoutOf } from "../../../../rules/box/layouts.js";
import { sumOf, type Tiles } from "../../../../rules/box/tiles.js";
import { aboutScore } from "../../../../text/narration.js";
import { aboutPlayer } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { groupNote } from "../../../device/group/memberships.js";
import { useKeepAwake } from "../../../device/keep-awake.js";
import { changeGame, savedGame } from "../../../device/local-game/saved-game.js";
import { notify } from "../../../device/notices.js";
import { type Progress, progressOf } from "../../../device/progress.js";
import { Button } from "../../../ui/controls/Button.js";
import { RematchButton } from "../../../ui/game/AfterGame.js";
import { Banner } from "../../../ui/game/Banner.js";
import { Celebration } from "../../../ui/game/Celebration.js";
import { GameLayout } from "../../../ui/game/GameLayout.js";
import { UndoButton } from "../../../ui/game/GameScreen.js";
import { useTileKeys } from "../../../ui/game/input.js";
import { RulesCard } from "../../../ui/game/RulesCard.js";
import { StatusLine } from "../../../ui/game/StatusLine.js";
import { type Status, statusOf } from "../../../ui/game/status.js";
import { useSounds } from "../../../ui/game/use-sounds.js";
import { EntryBox } from "../../../ui/sheet/EntryBox.js";
import { LineUp } from "../../../ui/sheet/LineUp.js";
import { SheetGrid } from "../../../ui/sheet/SheetGrid.js";
import { aboutEntry } from "../../../ui/sheet/words.js";
import { GroupLink } from "../GroupLink.js";
import { Offers } from "../Offers.js";
import { StopButton } from "../StopButton.js";
import "./real-box.css";

function keepSheet(sheet: Sheet, notice?: string, picked: Tiles = []): void {
  const record = recordOf(sheet, savedGame.peek().record);
  changeGame(() => ({ record, picked }));
  if (notice && savedGame.peek().record === record) notify({ text: notice, brief: true });
}

/** The tiles stand up again if that turn is the one to enter. Otherwise a notice says what went. */
function undo(sheet: Sheet, latest: Entry): void {
  const undone = withoutEntry(sheet, latest);
  const asked = askedCell(matchOf(undone));
  if (asked && keyOf(asked) === keyOf(latest)) keepSheet(undone, undefined, latest.open);
  else keepSheet(undone, say("sheet.entry.erased", aboutEntry(sheet, latest)));
}

/** For the banner, whose totals take in the entries that wait, as those of the sheet do. */
function withWaiting(progress: Progress, sheet: Sheet, match: SheetMatch): Progress {
  const turns = countedEntries(sheet, cellStates(sheet, match)).map((entry) => ({
    ...entry,
    seat: match.seating.indexOf(entry.column),
    score: entryScore(sheet, entry),
    deadRoll: null,
  }));
  const totals = match.seating.map((own) =>
    sumOf(turns.filter(({ column }) => column === own).map(({ score }) => score)),
  );
  return { ...progress, turns, game: { ...progress.game, totals } };
}

function statusFor(progress: Progress, sheet: Sheet, match: SheetMatch, picked: Tiles): Status {
  const { game, names } = progress;
  const plain = (line: string): Status => ({ line, spoken: "" });
  if (picked.length > 0) {
    return plain(
      say(
        "realBox.thatScores",
        aboutScore(game.rules, picked, entryScore(sheet, { open: picked })),
      ),
    );
  }
  const [asked, player] = [askedCell(match), aboutPlayer(names[game.seat])];
  if (asked && cellStates(sheet, match).get(keyOf(asked)) === "gap") {
    return plain(say("realBox.gapPrompt", { ...player, round: game.round + 1 }));
  }
  return game.endedTurn ? statusOf(progress, [], true) : plain(say("realBox.prompt", player));
}

/** Keeps score for a real box. The picks are the tiles left open by the turn that is asked for. */
export function RealBoxGame(): VNode {
  const { record: saved, picked, group } = savedGame.value;
  const { sheet, match, record } = useMemo(() => {
    const sheet = sheetOf(saved);
    return { sheet, match: matchOf(sheet), record: recordOf(sheet, saved) };
  }, [saved]);
  const progress = progressOf(record);
  const { rules, open, endedTurn } = progress.game;
  const asked = askedCell(match);
  const latest = sheet.entries.findLast(({ column }) => match.seating.includes(column));
  useKeepAwake();
  useSounds({ record, picked });

  function toggle(tile: number): void {
    if (asked) changeGame((save) => ({ picked: afterTap(rules, save.picked, tile) }));
  }

  useTileKeys(rules.tiles, toggle, layoutOf(rules).tiles);

  const enter = (): unknown => asked && keepSheet(withEntries(sheet, [{ ...asked, open: picked }]));
  const takeBack =
    picked.length > 0
      ? () => changeGame(() => ({ picked: [] }))
      : latest && (() => undo(sheet, latest));
  const mainAction = asked ? (
    <Button look="primary" unavailable={picked.length === 0} onClick={enter}>
      <span>
        {picked.length > 0
          ? say("realBox.enterScoreButton", {
              score: scoreText(rules, entryScore(sheet, { open: picked })),
            })
          : say("realBox.enterButton")}
      </span>
    </Button>
  ) : (
    <RematchButton players={presentColumns(sheet).map((column) => sheet.columns[column].player)} />
  );
  const aside = (
    <>
      <GroupLink />
      <SheetGrid sheet={sheet} onChange={keepSheet} />
      {!group?.heat && <LineUp sheet={sheet} onChange={keepSheet} />}
      <StopButton />
      <RulesCard rules={rules} />
    </>
  );
  return (
    <GameLayout step={sheet.entries.length} aside={aside} look="compact">
      <Banner progress={withWaiting(progress, sheet, match)} note={groupNote(savedGame.value)} />
      <EntryBox
        shape="small"
        rules={rules}
        open={asked ? picked : open}
        {...(asked ? { caption: say("realBox.caption") } : { tappable: [] })}
        onTile={toggle}
      >
        {picked.length === 0 && endedTurn?.open.length === 0 && <Celebration />}
      </EntryBox>
      <div class="below">
        <StatusLine
          {...statusFor(progress, sheet, match, picked)}
          moment={`${sheet.entries.length} ${picked}`}
        />
        {!asked && (
          <p class="offers">
            <Offers />
          </p>
        )}
        <div class="controls">
          <UndoButton onUndo={takeBack ?? null} />
          <div class="main-action">{mainAction}</div>
          {asked && (
            <Button look="tool" destroys unavailable={picked.length > 0} onClick={enter}>
              {say("realBox.boxShutButton")}
            </Button>
          )}
        </div>
      </div>
    </GameLayout>
  );
}
