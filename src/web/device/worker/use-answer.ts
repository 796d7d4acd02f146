import { useEffect, useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { clearFailure, notifyFailure } from "../notices.js";

/** The answer to a slow question, asked again when `inputs` change. Never an answer to older inputs. */
export function useAnswer<T>(
  question: (unwanted: AbortSignal) => Promise<T>,
  inputs: unknown[],
): T | undefined {
  const [answer, setAnswer] = useState<{ value: T; inputs: unknown[] }>();
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const failure = say("notice.notWorkedOut");
    question(signal).then(
      (value) => {
        if (signal.aborted) return;
        clearFailure(failure);
        setAnswer({ value, inputs });
      },
      (error: unknown) => signal.aborted || notifyFailure(failure, error),
    );
    return () => asking.abort();
  }, inputs);
  return answer?.inputs.every((input, index) => input === inputs[index]) ? answer.value : undefined;
}
