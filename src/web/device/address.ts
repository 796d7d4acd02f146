import { type Signal, signal } from "@preact/signals";
import { clearFailure } from "./notices.js";
import { addressIn } from "./share/sent-link.js";

export interface ScreenProps {
  /** The address after `#/screen/`. */
  rest: string;
}

/** An address is `#/screen/rest`, which needs nothing of the server. */
interface Address extends ScreenProps {
  screen: string;
}

function read(): Address {
  const [screen, ...rest] = addressIn(location.hash).split("/");
  return { screen, rest: rest.join("/") };
}

export const address: Signal<Address> = signal(read());

function follow(): void {
  const next = read();
  if (next.screen !== address.peek().screen) clearFailure();
  address.value = next;
}

addEventListener("hashchange", follow);

/** Goes to `screen/rest`. With `replace`, Back does not return to the present address. */
export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", `#/${path}`);
  follow();
}

/** The whole link to `screen/rest`, for sharing. */
export function linkTo(path: string): string {
  return new URL(`#/${path}`, location.href).href;
}
