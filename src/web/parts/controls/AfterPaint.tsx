import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Changes to the children are drawn one frame late, so that the tap behind them is painted first. */
export function AfterPaint({ children }: { children: ComponentChildren }): ComponentChildren {
  const [shown, setShown] = useState(children);
  useEffect(() => setShown(children), [children]);
  return shown;
}
