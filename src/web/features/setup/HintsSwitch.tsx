import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { Switch } from "../../ui/controls/Switch.js";

export function HintsSwitch(props: { on: boolean; onChange: (on: boolean) => void }): VNode {
  return <Switch label={say("workItOut.hintsSwitch")} {...props} />;
}
