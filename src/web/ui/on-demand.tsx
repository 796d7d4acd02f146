import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { notify } from "./notices.js";

/** Says that part of the site could not be fetched. Only a reload makes a browser try again. */
export function notifyNotLoaded(): void {
  notify({
    text: "Part of the game could not be loaded. Check the connection, then reload.",
    action: { label: "Reload", run: () => location.reload() },
  });
}

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  return (props) => {
    useEffect(() => {
      load().then((component) => {
        loaded.value = component;
      }, notifyNotLoaded);
    }, []);
    const Component = loaded.value;
    return Component && <Component {...props} />;
  };
}
