import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lastChange } from "../../../ledger/ledger.js";
import { personOf, rosterOf } from "../../../ledger/people.js";
import { summarise } from "../../../ledger/summary.js";
import { describeOutcome } from "../../../text/outcome.js";
import { rulesName } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { dateWords } from "../../device/dates.js";
import { finish, history, saveFinished } from "../../device/ledger/device.js";
import { keptGames, type RecordedGame, withRecords } from "../../device/ledger/kept-games.js";
import { isUnderWay, savedGame } from "../../device/local-game/saved-game.js";
import { modeOf } from "../../device/local-game/shared-game.js";
import { attempt, notify } from "../../device/notices.js";
import { progressOf } from "../../device/progress.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Page } from "../../ui/controls/Page.js";
import { askToDrop } from "../../ui/game/start.js";
import { type Corrected, Correction } from "../../ui/sheet/Correction.js";
import { resultLines, ShareLines } from "../../ui/standings/ShareLines.js";

/** A game as the editor found it, with its version then and those that the editor has made since. */
type Opened = RecordedGame & { readonly versions: Set<string> };

async function versionOf(id: string): Promise<string | undefined> {
  const result = (await history.read()).resultsById.get(id);
  return result && lastChange(result).id;
}

/** Keeps a corrected game. One that is no longer finished goes on the table, to be played out. */
function keepCorrected(
  { id, versions }: Opened,
  { record, people }: Corrected,
  playedAt?: string,
): void {
  const save = savedGame.peek();
  const group = save.id === id ? save.group : undefined;
  if (save.id === id || !progressOf(record).game.outcome) {
    savedGame.update(() => ({ id, mode: "real-box", record, picked: [], stopped: false, group }));
  }
  versions.add(finish({ id, record, people, playedAt, group }));
}

function Editor({ opened, onStale }: { opened: Opened; onStale: () => void }): VNode {
  const [shown, setShown] = useState<Corrected>({
    record: opened.record,
    people: opened.game.seating.map((id) => id && personOf(history.ledger, id).id),
    playedAt: new Date(opened.finishedAt).toISOString(),
  });
  const { record, playedAt } = shown;
  const { game, names } = progressOf(record);
  const { headline, detail } = describeOutcome(game, names);

  async function change(corrected: Corrected): Promise<boolean> {
    const [save, isOver] = [savedGame.peek(), progressOf(corrected.record).game.outcome !== null];
    const dropsGame = !isOver && save.id !== opened.id && isUnderWay(save);
    if (dropsGame && !(await askToDrop(save.stopped))) return false;
    const version = await attempt(say("history.refreshFailed"), () => versionOf(opened.id));
    if (!version || !opened.versions.has(version)) {
      notify({ text: say("sheet.kept.changedElsewhere") });
      onStale();
      return false;
    }
    keepCorrected(
      opened,
      corrected,
      corrected.playedAt === playedAt ? undefined : corrected.playedAt,
    );
    if (isOver) setShown(corrected);
    else {
      navigate("");
      notify({ text: say("sheet.kept.reopened"), brief: true });
    }
    return isOver;
  }

  return (
    <Page title={headline}>
      <div class="row spread">
        <p>{detail}</p>
        <ShareLines
          about={[dateWords(Date.parse(playedAt)), rulesName(record.rules)]}
          lines={resultLines(record.rules, summarise(record)?.seats ?? [])}
        />
      </div>
      <Correction
        game={shown}
        roster={rosterOf(history.ledger)}
        onChange={change}
        onClose={() => navigate("history")}
      />
    </Page>
  );
}

async function openSheetGame(id: string): Promise<Opened | null> {
  await saveFinished();
  const ledger = await history.read().catch(() => null);
  const result = ledger?.resultsById.get(id);
  if (!result) return null;
  const versions = new Set([lastChange(result).id]);
  const [found] = await withRecords(keptGames({ results: [result] }));
  return found && modeOf(found.record) === "real-box" ? { ...found, versions } : null;
}

/** A real-box game of the history on its sheet, where it can be corrected or given another date. */
export function KeptSheet({ rest }: ScreenProps): VNode {
  // The address goes on after the id, or punctuation at the id's end would be trimmed off.
  const [id] = rest.split("/");
  const [openings, setOpenings] = useState(0);
  const found = useAnswer(
    async () => ({ opened: await openSheetGame(decodeURIComponent(id)) }),
    [id, openings],
  );
  if (found?.opened)
    return <Editor opened={found.opened} onStale={() => setOpenings(openings + 1)} />;
  return (
    <Page title={found ? say("history.game.cannotOpen") : say("game.sheet.title")}>
      <a href="#/history">{say("history.title")}</a>
    </Page>
  );
}
