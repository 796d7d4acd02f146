import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/controls/Button.js";
import { Dialog } from "../parts/controls/Dialog.js";
import { openReview } from "../parts/game/AfterGame.js";
import { openGame } from "../parts/game/start.js";
import { ShareDialog } from "../parts/share/ShareDialog.js";
import { address, linkTo } from "../services/address.js";
import { savedGame } from "../services/local-game/saved-game.js";
import { recordToShare } from "../services/local-game/shared-game.js";
import { tablesOffered } from "../services/online/offered.js";
import { packRecord } from "../services/share/game-link.js";
import { exportRecord, importRecord } from "../services/share/record-file.js";
import { downloadSetAside, setAsideNames } from "../services/storage/set-aside.js";
import { OfflineStatus } from "./OfflineStatus.js";
import { Settings } from "./Settings.js";
import "./menu.css";

const PLACES = [
  { screen: "new", title: "New game", note: "Players and house rules" },
  ...(tablesOffered
    ? [{ screen: "online", title: "Play online", note: "Each on their own device" }]
    : []),
  { screen: "real-box", title: "Real box", note: "Keep score at the table" },
  { screen: "puzzles", title: "Puzzles", note: "Find the better move" },
  { screen: "review", title: "Review a game", note: "Luck or judgement?" },
  { screen: "daily", title: "Daily box", note: "The same dice for everyone" },
  { screen: "history", title: "History", note: "Your games and progress" },
  { screen: "explorer", title: "Explorer", note: "Best moves, odds and a card to print" },
  { screen: "help", title: "How to play", note: "The rules in two minutes" },
];

/** What can be done with the game on this device. */
function ThisGame({ onClose }: { onClose: () => void }): VNode {
  const record = recordToShare(savedGame.value);
  const [link, setLink] = useState("");

  async function importGame(): Promise<void> {
    const imported = await importRecord();
    onClose();
    if (imported) await openGame(imported);
  }

  function review(): void {
    onClose();
    openReview(record);
  }

  return (
    <div class="stack tight">
      <h3>This game</h3>
      <div class="row game-actions">
        <Button onClick={async () => setLink(linkTo(`game/${await packRecord(record)}`))}>
          Share
        </Button>
        <Button onClick={() => exportRecord(record)}>Export</Button>
        <Button onClick={importGame}>Import</Button>
        <Button unavailable={record.actions.length === 0} onClick={review}>
          Review
        </Button>
        {setAsideNames().map((name, index) => (
          <Button key={name} onClick={() => downloadSetAside(name)}>
            Download damaged save {index + 1}
          </Button>
        ))}
      </div>
      {link && <ShareDialog title="A link to this game" text={link} onClose={() => setLink("")} />}
    </div>
  );
}

export function Menu({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Menu" onClose={onClose}>
      <nav class="places" aria-label="Screens">
        {PLACES.map(({ screen, title, note }) => (
          <a key={screen} class="button" href={`#/${screen}`} onClick={onClose}>
            {title} <small>{note}</small>
          </a>
        ))}
      </nav>
      {address.value.screen === "" && <ThisGame onClose={onClose} />}
      <Settings />
      <OfflineStatus />
    </Dialog>
  );
}
