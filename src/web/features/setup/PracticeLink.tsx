import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isLoopback } from "../../../table/wire.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { linkTo } from "../../device/address.js";
import type { Practice } from "../../device/share/practice-link.js";
import { practiceToQuery, soloRules } from "../../device/share/practice-link.js";
import { Button } from "../../ui/controls/Button.js";
import { revealInvalid } from "../../ui/controls/reveal-invalid.js";
import { rich } from "../../ui/controls/rich.js";
import { QrCode } from "../../ui/qr/QrCode.js";
import { ShareDialog } from "../../ui/share/ShareDialog.js";
import { HintsSwitch } from "./HintsSwitch.js";
import "./practice-link.css";

/** A button that shows the link to a practice game, and its QR code for a class to scan. */
export function PracticeLink({ rules: chosen, ownDice }: Omit<Practice, "hints">): VNode {
  const [isOpen, setOpen] = useState(false);
  const [hints, setHints] = useState(true);
  const rules = soloRules(chosen);
  const link = linkTo(`practice/${practiceToQuery({ rules, hints, ownDice })}`);
  return (
    <>
      <Button onClick={() => revealInvalid() || setOpen(true)}>
        {say("workItOut.practice.button")}
      </Button>
      {isOpen && (
        <ShareDialog
          title={say("workItOut.practice.title")}
          text={link}
          onClose={() => setOpen(false)}
        >
          <div class="practice-link stack tight">
            <p class="soft">{say("workItOut.practice.help", { rules: rulesTitle(rules) })}</p>
            <QrCode text={link} />
            {isLoopback(location.hostname) && (
              <p class="soft">
                {rich("invite.loopback", { command: <code>npm start -- --host</code> })}
              </p>
            )}
            <HintsSwitch on={hints} onChange={setHints} />
          </div>
        </ShareDialog>
      )}
    </>
  );
}
