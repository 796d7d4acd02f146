import type { VNode } from "preact";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import type { SetUp } from "../../device/storage/last-set-up.js";
import type { Learning } from "../../device/work-it-out/learners.js";
import { hasHints, worksItOut } from "../../device/work-it-out/works-it-out.js";
import { Fold } from "../../ui/controls/Fold.js";
import { WorkItOutSwitch } from "../../ui/work-it-out/WorkItOutSwitch.js";
import { HintsSwitch } from "./HintsSwitch.js";
import { PracticeLink } from "./PracticeLink.js";
import { seatedPlayers } from "./set-up.js";

interface LearningSumsProps {
  setUp: SetUp;
  onChange: (changes: Partial<SetUp>) => void;
}

/** Each person's switches for "Let me work it out", and the link for a class. */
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
        <PracticeLink rules={rules} ownDice={mode === "own-dice"} />
      </div>
    </Fold>
  );
}
