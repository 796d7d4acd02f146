import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { describeProblem } from "../../text/problems.js";
import { sentence } from "../../text/words.js";
import { navigate, type ScreenProps } from "../app/address.js";
import { unpackRecord } from "../share/game-link.js";
import { Page } from "../ui/Page.js";
import { useAnswer } from "../worker/use-answer.js";
import { openGame } from "./start.js";

/** Opens the game in a link. */
export function OpenLink({ rest }: ScreenProps): VNode {
  const record = useAnswer(() => unpackRecord(rest), [rest]);
  useEffect(() => {
    if (!record?.ok) return;
    // The link leaves the address at once, or a reload or Back would open it over the game again.
    navigate("", { replace: true });
    openGame(record.value);
  }, [record]);
  if (!record || record.ok) return <Page title="Opening the game" />;
  return (
    <Page title="This link cannot be opened">
      <p>{sentence(describeProblem(record.error))}</p>
    </Page>
  );
}
