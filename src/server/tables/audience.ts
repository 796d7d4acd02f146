import type { Presence, ServerMessage } from "../../table/protocol.js";
import type { Refusal } from "../../table/refusals.js";

/** One connection, as a table sees it. */
export interface Guest {
  /** The digest of its token. */
  readonly key: string;
  /** Its page is connected, but out of sight. */
  readonly isHidden?: boolean;
  send(text: string): void;
  turnAway(refusal: Refusal): void;
}

/** Who is at a table on one process, and which of them have it in view. */
export interface Here extends Presence {
  readonly looking: readonly number[];
}

function merge(parts: readonly Presence[]): Presence {
  const connected = [...new Set(parts.flatMap((part) => part.connected))].sort((a, b) => a - b);
  return { connected, watchers: parts.reduce((sum, part) => sum + part.watchers, 0) };
}

/** Who is at a table: on this process, and as other processes report. */
export class Audience {
  /** Each guest here, with the member that it is. */
  readonly guests = new Map<Guest, number | null>();
  readonly elsewhere = new Map<string, Here>();
  /** Since when this process has watched the table without a break. */
  watchedSince = Date.now();
  #everywhere: Presence = merge([]);
  #looking: readonly number[] = [];
  readonly #leftAt = new Map<number, number>();

  get here(): Here {
    const members = [...this.guests.values()];
    const connected = members.filter((member) => member !== null);
    const looking = [...this.guests].flatMap(([{ isHidden }, id]) => (isHidden || !id ? [] : id));
    return { ...merge([{ connected, watchers: members.length - connected.length }]), looking };
  }

  get looking(): readonly number[] {
    return this.#looking;
  }

  get everywhere(): Presence {
    return this.#everywhere;
  }

  /** Counts heads again after any coming or going, and says whether anything has changed. */
  recount(): boolean {
    const [before, parts] = [this.#everywhere, [this.here, ...this.elsewhere.values()]];
    this.#everywhere = merge(parts);
    this.#looking = parts.flatMap(({ looking }) => looking);
    for (const member of before.connected) this.#leftAt.set(member, Date.now());
    return JSON.stringify(before) !== JSON.stringify(this.#everywhere);
  }

  awaySince(member: number): number | null {
    if (this.#everywhere.connected.includes(member)) return null;
    return Math.max(this.#leftAt.get(member) ?? 0, this.watchedSince);
  }

  broadcast(message: ServerMessage): void {
    const text = JSON.stringify(message);
    for (const guest of this.guests.keys()) guest.send(text);
  }
}
