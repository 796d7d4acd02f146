import type { VNode } from "preact";
import type { Game } from "../../../rules/state.js";
import { describeChances } from "../../../text/hint.js";
import { say } from "../../../text/say.js";
import { preferences } from "../../device/storage/preferences.js";
import { inWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Scroller } from "../../ui/controls/Scroller.js";
import "./hints.css";

/** The chances that the player has chosen to see. */
export function ChancesLine({ game, names }: { game: Game; names: string[] }): VNode {
  const { goal, showDeadChance, showShutChance, showWinChance } = preferences.value;
  const chances = useAnswer(() => inWorker("chancesFor", game, goal), [game, goal]);
  const isShown = { deadRoll: showDeadChance, shut: showShutChance, odds: showWinChance };
  const rows = chances ? describeChances(chances, names).filter(({ of }) => isShown[of]) : [];
  return (
    <Scroller label={say("hint.chance.title")} look="chances">
      {!chances && <p class="slow-answer">{say("hint.thinking")}</p>}
      {rows.map(({ label, figure }, row) => (
        <p key={row}>
          <b>{figure}</b> <bdi>{label}</bdi>
        </p>
      ))}
    </Scroller>
  );
}
