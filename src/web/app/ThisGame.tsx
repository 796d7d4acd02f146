import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../text/say.js";
import { linkTo } from "../device/address.js";
import { savedGame } from "../device/local-game/saved-game.js";
import { recordToShare } from "../device/local-game/shared-game.js";
import { exportRecord } from "../device/share/download.js";
import { packRecord } from "../device/share/game-link.js";
import { downloadSetAside, setAsideNames } from "../device/storage/set-aside.js";
import { Button } from "../ui/controls/Button.js";
import { importFile } from "../ui/files/import-file.js";
import { openReview } from "../ui/game/AfterGame.js";
import { openGame } from "../ui/game/start.js";
import { ShareDialog } from "../ui/share/ShareDialog.js";

/** What the menu can do with the game on this device. */
export function ThisGame({ onClose }: { onClose: () => void }): VNode {
  const record = recordToShare(savedGame.value);
  const [link, setLink] = useState("");

  const importGame = (): unknown => importFile({ open: openGame, onChosen: onClose });

  function review(): void {
    onClose();
    openReview(record);
  }

  return (
    <details class="menu-part">
      <summary>{say("menu.game.title")}</summary>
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
    </details>
  );
}
