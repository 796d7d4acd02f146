import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOVE_CODE_LENGTH, newCode } from "../../../table/codes.js";
import { MOVE_MINUTES } from "../../../table/private-table.js";
import { matchUnderWay } from "../../../table/state.js";
import { ask } from "../../parts/controls/ask.js";
import { Button } from "../../parts/controls/Button.js";
import { Dialog } from "../../parts/controls/Dialog.js";
import { navigate } from "../../services/address.js";
import { randomWord } from "../../services/random.js";
import { Invitation } from "./Invitation.js";
import type { AtTable } from "./Players.js";

const LEAVE = {
  title: "Leave this match?",
  text: "A computer plays your seat to the end. To keep your seat for later, just close the page.",
  yes: "Leave",
  no: "Stay",
};

/** Moving this device's seat to another, and giving it up. Show it only while there is a seat. */
export function SeatButtons({ session, table }: AtTable): VNode {
  const [move, setMove] = useState("");

  async function offer(): Promise<void> {
    const code = newCode(MOVE_CODE_LENGTH, randomWord);
    if (await session.tell({ type: "offer-seat", code })) setMove(code);
  }

  async function leave(): Promise<void> {
    if (matchUnderWay(table) && !(await ask(LEAVE))) return;
    if (await session.tell({ type: "leave" })) navigate("online");
  }

  return (
    <>
      <Button onClick={offer}>Move to another device</Button>
      <Button onClick={leave}>Leave the table</Button>
      {move && (
        <Dialog title="Move your seat" onClose={() => setMove("")}>
          <p>
            Open this on your other device. It works once, within {MOVE_MINUTES} minutes, and
            whoever uses it gets your seat.
          </p>
          <Invitation session={session} move={move} />
        </Dialog>
      )}
    </>
  );
}
