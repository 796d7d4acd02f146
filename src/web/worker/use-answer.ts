import { useEffect, useState } from "preact/hooks";
import { notifyFailure } from "../ui/notices.js";

/** The answer to a slow question, asked again when `inputs` change. Never an answer to older inputs. */
export function useAnswer<T>(question: () => Promise<T>, inputs: unknown[]): T | undefined {
  const [answer, setAnswer] = useState<{ value: T; inputs: unknown[] }>();
  useEffect(() => {
    let wanted = true;
    question().then(
      (value) => wanted && setAnswer({ value, inputs }),
      (error: unknown) => wanted && notifyFailure("That could not be worked out", error),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer?.inputs.every((input, index) => input === inputs[index]) ? answer.value : undefined;
}
