import { useEffect, useState } from "preact/hooks";
import type { Findings } from "../../../coach/prospects.js";
import type { GameRecord } from "../../../record/record.js";
import type { Goal } from "../../../solver/goal.js";
import { say } from "../../../text/say.js";
import { clearFailure, notifyFailure } from "../../device/notices.js";
import { inWorker } from "../../device/worker/client.js";

/** A game's review, or until it is ready, the share of the game that has been gone through. */
export function useFindings(record: GameRecord, goal: Goal): Findings | number {
  const [state, setState] = useState<Findings | number>(0);
  useEffect(() => {
    let wanted = true;
    async function work(): Promise<void> {
      setState(0);
      await inWorker("beginReview", record, goal);
      while (wanted) {
        const latest = await inWorker("continueReview");
        if (wanted) setState(latest);
        if (typeof latest !== "number") return;
      }
    }
    work().then(
      () => clearFailure(say("review.failed")),
      (error: unknown) => wanted && notifyFailure(say("review.failed"), error),
    );
    return () => {
      wanted = false;
    };
  }, [record, goal]);
  return state;
}
