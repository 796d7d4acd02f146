import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { notifyNotLoaded } from "../device/notices.js";

/** A screen whose code and styles are fetched when its address is first opened. */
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
