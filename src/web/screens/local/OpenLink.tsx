import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { Page } from "../../parts/controls/Page.js";
import { openGame } from "../../parts/game/start.js";
import { navigate, type ScreenProps } from "../../services/address.js";
import { unpackRecord } from "../../services/share/game-link.js";
import { useAnswer } from "../../services/worker/use-answer.js";

/** Opens the game in a link. */
export function OpenLink({ rest }: ScreenProps): VNode {
  const record = useAnswer(() => unpackRecord(rest), [rest]);
  useEffect(() => {
    if (!record?.ok) return;
    // The link leaves the address at once, or a reload or Back would open it over the game again.
    navigate("", { replace: true });
    openGame(record.value);
  }, [record]);
  if (!record || record.ok) return <Page title={say("openLink.opening")} />;
  return (
    <Page title={say("openLink.refused")}>
      <p>{sayProblem(record.error)}</p>
    </Page>
  );
}
