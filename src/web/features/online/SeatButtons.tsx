import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOVE_CODE_LENGTH, newCode } from "../../../table/codes.js";

import { matchUnderWay } from "../../../table/state.js";
import { say, sentences } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { randomWord } from "../../device/random.js";
import { ask } from "../../ui/controls/ask.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { Invitation } from "./Invitation.js";
import type { AtTable } from "./Players.js";

/** Moving this device's seat to another, and giving it up. Show it only while there is a seat. */
export function SeatButtons({ session, table }: AtTable): VNode {
  const [move, setMove] = useState("");

  async function offer(): Promise<void> {
    const code = newCode(MOVE_CODE_LENGTH, randomWord);
    if (await session.tell({ type: "offer-seat", code })) setMove(code);
  }

  async function leave(): Promise<void> {
    const isPlaying = matchUnderWay(table);
    const question = {
      title: say(isPlaying ? "seats.leave.match" : "seats.leave.table"),
      text: sentences(isPlaying && say("seats.leave.computerPlays"), say("seats.leave.orClose")),
      yes: say("seats.leave.yes"),
      no: say("seats.leave.no"),
    };
    if (table.match && !(await ask(question))) return;
    if (await session.tell({ type: "leave" })) navigate("online");
  }

  return (
    <>
      <Button onClick={offer}>{say("seats.move.button")}</Button>
      <Button onClick={leave}>{say("seats.leave.button")}</Button>
      {move && (
        <Dialog title={say("seats.move.title")} onClose={() => setMove("")}>
          <p>{say("seats.move.how", { minutes: 5 })}</p>
          <Invitation session={session} move={move} />
        </Dialog>
      )}
    </>
  );
}
