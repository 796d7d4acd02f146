import { batch, type Signal, signal } from "@preact/signals";
import { isStranded } from "../../../table/dice-notes.js";
import { applyEvent, type LoggedEvent } from "../../../table/events.js";
import type { Presence, ServerMessage } from "../../../table/protocol.js";
import type { Refusal } from "../../../table/refusals.js";
import { newSecret } from "../../../table/secret.js";
import { memberOf, type Table } from "../../../table/state.js";
import { callFor } from "../../../table/waiting.js";
import { REACTIONS, type Reaction } from "../../../table/wire.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { notify } from "../../device/notices.js";
import { catchUpOn } from "../../device/online/missed.js";
import { diceNotesOf, takeNotes } from "../../device/online/take-notes.js";
import { beginVisit, forgetVisit, updateVisit, type Visit } from "../../device/online/visits.js";
import { noteCall } from "../../device/online/waiting.js";
import { syncProfile } from "../../device/profile/profile.js";
import { randomWord } from "../../device/random.js";
import { Outbox, type RequestBody } from "./outbox.js";
import { sayRefusal } from "./refusal-messages.js";
import { openSocket, type TableSocket } from "./socket.js";

const REMARK_MS = 4000;
/** How long another of the player's devices has to reveal what it committed to. */
const OTHER_DEVICE_MS = 3000;

/** These mean the same wherever the table stands, so they are asked again if it has moved on. */
const TIMELESS: readonly RequestBody["type"][] = [
  "sit",
  "leave",
  "remove",
  "offer-seat",
  "claim-seat",
  "hand-over",
  "take-over",
];

export interface Remark {
  readonly id: number;
  readonly name: string;
  readonly reaction: Reaction;
}

/** This device's stay at one table. */
export class Session {
  readonly table: Signal<Table | null> = signal(null);
  readonly member: Signal<number | null> = signal(null);
  readonly presence: Signal<Presence> = signal({ connected: [], watchers: 0 });
  readonly link: Signal<"connecting" | "up" | "down" | "no-database"> = signal("connecting");
  /** Why the stay is over, if it is, as a sentence. */
  readonly failure: Signal<string | null> = signal(null);
  /** The latest reaction of each player who has just reacted. */
  readonly remarks: Signal<readonly Remark[]> = signal([]);
  readonly visit: Signal<Visit>;
  readonly outbox: Outbox = new Outbox((message) => this.#isJoined && this.#socket.send(message));
  /** The address that others should use, if it is not this page's. */
  site: string | null = null;
  /** The server's clock minus this device's. */
  clockLead = 0;
  /** Since when the server has served the table, by its own clock. */
  servedSince = 0;
  readonly #socket: TableSocket;
  /** If the profile has the seat, the cookie opens it, and any token will do. */
  readonly #token: string;
  #isJoined = false;
  #isHandedOver = true;
  #remix: ReturnType<typeof setTimeout> | undefined;
  #lastRefusal: Refusal | null = null;
  #remarksMade = 0;

  constructor(code: string) {
    this.visit = signal(beginVisit(code));
    this.#token = this.visit.peek().token ?? newSecret(randomWord);
    this.#socket = openSocket(
      { type: "join", table: code, token: this.#token },
      { hear: (message) => batch(() => this.#hear(message)), drop: (final) => this.#drop(final) },
    );
  }

  /** Resolves with null when the request is granted, or with why not. */
  async ask(request: RequestBody): Promise<Refusal | null> {
    const refusal = await this.outbox.post(request, this.table.peek()?.position ?? 1);
    if (refusal?.code !== "stale" || !TIMELESS.includes(request.type)) return refusal;
    // If the answer to a first try was lost, the request may be the very thing that moved the table on.
    return this.#isGranted(request) ? null : this.ask(request);
  }

  /** Asks, and shows any refusal. */
  async tell(request: RequestBody): Promise<boolean> {
    const refusal = await this.ask(request);
    if (refusal) notify({ text: sayRefusal(refusal), brief: true });
    return !refusal;
  }

  react(reaction: Reaction): void {
    if (this.#isJoined) this.#socket.send({ type: "react", reaction });
  }

  close(): void {
    this.#isJoined = false;
    clearTimeout(this.#remix);
    this.#socket.close();
    this.outbox.close();
  }

  #isGranted(request: RequestBody): boolean {
    const isSeated = this.member.peek() !== null;
    if (request.type === "hand-over") return this.table.peek()?.host === request.member;
    if (request.type === "take-over") return false;
    if (request.type === "remove") return !memberOf(this.table.peek() as Table, request.member);
    return request.type === "leave" ? !isSeated : request.type !== "offer-seat" && isSeated;
  }

  #hear(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.site = message.site;
        this.servedSince = message.servedSince;
        this.clockLead = message.now - Date.now();
        break;
      case "you":
        if (message.member !== null && this.member.peek() === null) this.#isHandedOver = false;
        this.member.value = message.member;
        break;
      case "table":
        this.table.value = message.table;
        break;
      case "event":
        this.#follow(message);
        break;
      case "presence":
        this.presence.value = message;
        break;
      case "reaction":
        this.#showRemark(message.member, message.reaction);
        break;
      case "done":
        this.link.value = "up";
        if (this.#isJoined) this.outbox.done(message.id, message.position);
        else this.#joined();
        break;
      case "refused":
        this.#lastRefusal = message;
        if (this.#isJoined) this.link.value = message.code === "unavailable" ? "no-database" : "up";
        this.outbox.refused(message.id, message);
        break;
    }
    this.#doChores();
  }

  #joined(): void {
    this.#isJoined = true;
    void catchUpOn(this.visit.peek()).then(() => this.#doChores());
    this.outbox.sendFirst();
  }

  #drop(isFinal: boolean): void {
    this.#isJoined = false;
    this.link.value = "down";
    if (!isFinal) return;
    const visit = this.visit.peek();
    if (this.#lastRefusal?.code === "no-such-table") forgetVisit(visit.code);
    if (this.#lastRefusal?.code === "signed-out") void syncProfile();
    this.failure.value = this.#lastRefusal ? sayRefusal(this.#lastRefusal) : say("table.closed");
  }

  #follow(logged: LoggedEvent): void {
    const table = this.table.peek();
    if (!table) return;
    try {
      this.table.value = applyEvent(table, logged);
    } catch {
      this.close();
      this.failure.value = say("table.illegalEvent");
    }
    const { event } = logged;
    if (!("member" in event)) return;
    this.#announceReturn(table, event.member);
    if (event.member !== this.member.peek()) return;
    const isOwnRequest = this.outbox.queue.peek()[0]?.request.type === "leave";
    if (event.type === "left" && !isOwnRequest) notify({ text: say("table.unseated") });
    if (event.type === "seat-moved") notify({ text: say("table.seatMovedAway") });
    if (event.type === "host-changed") notify({ text: say("table.nowHost"), brief: true });
  }

  /** Nobody's seat changes hands unseen, also while the list of players is out of view. */
  #announceReturn(before: Table, member: number): void {
    const stage = this.table.peek()?.givenBack?.[member];
    const name = memberOf(before, member)?.name;
    if (!name || !stage || stage === before.givenBack?.[member]) return;
    const remark = say(`seats.giveBack.${stage}`);
    notify({ text: say("table.remark", { name: shownName(name), remark }), brief: true });
  }

  #showRemark(member: number, reaction: Reaction): void {
    const table = this.table.peek();
    const name = table && memberOf(table, member)?.name;
    if (!name || !REACTIONS.includes(reaction)) return;
    const remark = { id: ++this.#remarksMade, name, reaction };
    const others = this.remarks.peek().filter((other) => other.name !== name);
    this.remarks.value = [...others, remark];
    setTimeout(() => {
      this.remarks.value = this.remarks.peek().filter((other) => other !== remark);
    }, REMARK_MS);
  }

  #doChores(): void {
    const table = this.table.peek();
    if (!table || !this.#isJoined) return;
    const { visit, due } = takeNotes(this.visit.peek(), table, this.member.peek());
    this.visit.value = visit;
    noteCall(visit.code, callFor(table, this.member.peek()));
    if (due && this.outbox.queue.peek().length === 0) void this.ask(due);
    if (this.member.peek() !== null && !this.#isHandedOver) this.#handOver();
    const { match } = table;
    const notes = match && this.member.peek() !== null && diceNotesOf(visit, match);
    if (notes && isStranded(notes, match)) {
      this.#remix ??= setTimeout(() => this.#mixAgain(), OTHER_DEVICE_MS);
    } else {
      clearTimeout(this.#remix);
      this.#remix = undefined;
    }
  }

  /** The seat may be this token's, even at a table that the profile knows from before. */
  #handOver(): void {
    this.#isHandedOver = true;
    updateVisit(this.visit.peek(), (latest) => ({ ...latest, token: this.#token }));
    void syncProfile();
  }

  /** No roll has been made, so nothing is lost. */
  async #mixAgain(): Promise<void> {
    if (await this.ask({ type: "stop", cannotReveal: true })) return;
    notify({ text: say("table.mixingAgain") });
    await this.ask({ type: "start" });
  }
}
