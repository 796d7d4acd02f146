import { computed, effect, untracked } from "@preact/signals";
import { matchUnderWay } from "../../../table/state.js";
import { say } from "../../../text/say.js";
import { address, navigate } from "../../device/address.js";
import { dismiss, notify } from "../../device/notices.js";
import { playSound } from "../../device/sound.js";
import { Session } from "./session.js";

let current: { session: Session; stop(): void } | undefined;

function end(): void {
  current?.session.close();
  current?.stop();
  current = undefined;
}

/** While the player reads a review, a notice leads back, and says when a rematch starts. */
function follow(session: Session): () => void {
  const { code } = session.visit.peek();
  const isPlaying = computed(() => !!session.table.value && !!matchUnderWay(session.table.value));
  return effect(() => {
    const { screen } = address.value;
    if (screen === "table") return undefined;
    if (screen !== "review" || session.failure.value) return end();
    const notice = {
      text: say(isPlaying.value ? "table.rematchStarted" : "table.stillSeated"),
      stays: true,
      action: { label: say("table.back"), run: () => navigate(`table/${code}`) },
    };
    untracked(() => {
      notify(notice);
      if (isPlaying.value) playSound("chime");
    });
    return () => dismiss(notice);
  });
}

/** The session at a table. It lasts until the player goes anywhere but there or to a review. */
export function sessionAt(code: string): Session {
  if (current?.session.visit.peek().code === code) return current.session;
  end();
  const session = new Session(code);
  current = { session, stop: follow(session) };
  return session;
}
