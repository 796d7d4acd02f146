import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { address } from "../../device/address.js";
import { type Search, updateIfOutdated } from "../../device/offline/outdated.js";

/** Goes with the refusal of a link, which a newer release may know. If there is one, it takes over. */
export function NewerRelease(): VNode {
  const [search, setSearch] = useState<Search>("none");
  useEffect(() => {
    const leaving = new AbortController();
    const look = (): void => void updateIfOutdated(setSearch, leaving.signal);
    look();
    addEventListener("online", look, { signal: leaving.signal });
    return () => leaving.abort();
  }, [address.value]);
  return (
    <p class={search === "none" ? "spoken-only" : "soft"} role="status">
      {search !== "none" && say(`offline.${search}`)}
    </p>
  );
}
