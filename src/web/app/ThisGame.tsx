import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../text/say.js";
import { Button } from "../parts/controls/Button.js";
import { openReview } from "../parts/game/AfterGame.js";
import { openGame } from "../parts/game/start.js";
import { ShareDialog } from "../parts/share/ShareDialog.js";
import { linkTo } from "../services/address.js";
import { savedGame } from "../services/local-game/saved-game.js";
import { recordToShare } from "../services/local-game/shared-game.js";
import { packRecord } from "../services/share/game-link.js";
import { exportRecord, importRecord } from "../services/share/record-file.js";
import { downloadSetAside, setAsideNames } from "../services/storage/set-aside.js";

/** What the menu can do with the game on this device. */
export function ThisGame({ onClose }: { onClose: () => void }): VNode {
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
    <section class="menu-part">
      <h3>{say("menu.game.title")}</h3>
      <div class="row game-actions">
        <Button onClick={async () => setLink(linkTo(`game/${await packRecord(record)}`))}>
          {say("menu.game.shareButton")}
        </Button>
        {record.actions.length > 0 && <Button onClick={review}>{say("game.reviewButton")}</Button>}
        <Button onClick={() => exportRecord(record)}>{say("menu.game.exportButton")}</Button>
        <Button onClick={importGame}>{say("menu.game.importButton")}</Button>
        {setAsideNames().map((name, index) => (
          <Button key={name} onClick={() => downloadSetAside(name)}>
            {say("menu.game.damagedSaveButton", { number: index + 1 })}
          </Button>
        ))}
      </div>
      {link && (
        <ShareDialog title={say("menu.game.shareTitle")} text={link} onClose={() => setLink("")} />
      )}
    </section>
  );
}
