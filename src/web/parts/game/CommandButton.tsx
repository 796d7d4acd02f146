import type { ComponentProps, VNode } from "preact";
import { Button } from "../controls/Button.js";
import { quickTap } from "../controls/quick-tap.js";
import { useShortcut } from "./shortcuts.js";

interface CommandButtonProps extends Omit<ComponentProps<typeof Button>, "onClick" | "onTouchEnd"> {
  command: () => unknown;
  /** The single keys that run the command too, in lower case. */
  keys?: readonly string[];
}

/** A button of the game. A click, a lifted finger and its keys all call its one command. */
export function CommandButton({ command, keys = [], ...button }: CommandButtonProps): VNode {
  const run = (): unknown => button.unavailable || command();
  useShortcut(keys, run);
  return <Button {...button} onClick={run} onTouchEnd={quickTap(run)} />;
}
