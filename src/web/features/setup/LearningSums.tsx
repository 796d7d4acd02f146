import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { levelOf, rulesAt } from "../../../rules/levels.js";
import { isLoopback } from "../../../table/wire.js";
import { shownName } from "../../../text/player.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { linkTo } from "../../device/address.js";
import { type Practice, practiceToQuery, soloRules } from "../../device/share/practice-link.js";
import type { SetUp } from "../../device/storage/last-set-up.js";
import type { Learning } from "../../device/work-it-out/learners.js";
import { hasHints, worksItOut } from "../../device/work-it-out/works-it-out.js";
import { Button } from "../../ui/controls/Button.js";
import { Fold } from "../../ui/controls/Fold.js";
import { revealInvalid } from "../../ui/controls/reveal-invalid.js";
import { Switch } from "../../ui/controls/Switch.js";
import { QrCode } from "../../ui/qr/QrCode.js";
import { ShareDialog } from "../../ui/share/ShareDialog.js";
import { LevelPicker } from "../../ui/work-it-out/LevelPicker.js";
import { WorkItOutSwitch } from "../../ui/work-it-out/WorkItOutSwitch.js";
import { seatedPlayers } from "./set-up.js";

function HintsSwitch(props: { on: boolean; onChange: (on: boolean) => void }): VNode {
  return <Switch label={say("workItOut.hintsSwitch")} {...props} />;
}

/** A button that shows the link to a practice game, and its QR code for a class to scan. */
function PracticeLink({ rules: chosen, ownDice }: Omit<Practice, "hints">): VNode {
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
            {isLoopback(location.hostname) && <p class="soft">{say("invite.onlyHere")}</p>}
            <HintsSwitch on={hints} onChange={setHints} />
          </div>
        </ShareDialog>
      )}
    </>
  );
}

interface LearningSumsProps {
  setUp: SetUp;
  onChange: (changes: Partial<SetUp>) => void;
}

/** Each person's switches for "Let me work it out", the level, and the link for a class. */
export function LearningSums({ setUp, onChange }: LearningSumsProps): VNode {
  const { players, rules, mode } = setUp;
  const seated = seatedPlayers(setUp);
  const choose = (seat: number, learning: Learning): void =>
    onChange({ players: players.with(seat, { ...players[seat], ...learning }) });
  return (
    <Fold look="more" title={say("workItOut.fold")} startsOpen={seated.some(worksItOut)}>
      <div class="stack tight">
        {seated.map(
          (player, seat) =>
            !player.bot && (
              <fieldset key={seat} aria-label={shownName(player.name)}>
                <WorkItOutSwitch
                  player={player}
                  onChange={(workItOut) => choose(seat, { workItOut })}
                />
                {worksItOut(player) && (
                  <HintsSwitch
                    on={hasHints(player)}
                    onChange={(hints) => choose(seat, { hints })}
                  />
                )}
              </fieldset>
            ),
        )}
        <LevelPicker
          value={levelOf(rules)}
          onChange={(level) => onChange({ rules: rulesAt(level, rules) })}
        />
        <PracticeLink rules={rules} ownDice={mode === "own-dice"} />
      </div>
    </Fold>
  );
}
