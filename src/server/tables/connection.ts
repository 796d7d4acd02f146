import type { Writable } from "node:stream";
import type { WebSocket } from "@fastify/websocket";
import { digestOf } from "../../record/digest.js";
import { ok } from "../../rules/result.js";
import {
  type ClientMessage,
  type MessageOf,
  parseMessage,
  type ServerMessage,
} from "../../table/protocol.js";
import { type Refusal, refusal, refuse, type Verdict } from "../../table/refusals.js";
import { TURNED_AWAY } from "../../table/wire.js";
import type { Caller } from "../http/callers.js";
import {
  CROWDED_UNREAD,
  HEARTBEAT_MS,
  MAX_UNREAD_BYTES,
  MAX_WAITING,
  MESSAGE_BURST,
  MESSAGES_A_SECOND,
} from "../limits.js";
import type { Guest } from "./audience.js";
import type { Hub } from "./hub.js";
import { worded } from "./refusal-text.js";
import type { Room } from "./room.js";

const TRY_AGAIN_LATER = 1013;

/** What all of this process's sockets have yet to send. */
let unread = 0;

/** Tells a client why it cannot stay, and closes. It tries again only after a passing trouble. */
export function turnAway(socket: WebSocket, why: Refusal, id?: number): void {
  socket.send(JSON.stringify({ type: "refused", id, ...worded(why) } satisfies ServerMessage));
  const willPass = why.code === "unavailable" || why.code === "too-fast";
  socket.close(willPass ? TRY_AGAIN_LATER : TURNED_AWAY, why.code);
}

/** One client's socket: it checks and paces the messages, and answers them in order. */
export class Connection implements Guest {
  key = "";
  isHidden = false;
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  readonly #hub: Hub;
  readonly #caller: Caller;
  readonly #heartbeat = setInterval(() => this.#checkPulse(), HEARTBEAT_MS);
  #visit: { room: Room; end(): void } | null = null;
  #queue = Promise.resolve();
  #waiting = 0;
  #allowance = MESSAGE_BURST;
  #allowanceAt = performance.now();
  #hasAnswered = true;

  constructor(socket: WebSocket, stream: Writable, hub: Hub, caller: Caller) {
    this.#socket = socket;
    this.#stream = stream;
    this.#hub = hub;
    this.#caller = caller;
    socket.on("message", (data) => this.#receive(String(data)));
    socket.on("ping", () => this.#isWithinRate());
    socket.on("pong", () => {
      this.#hasAnswered = this.#isWithinRate();
    });
    socket.on("close", () => {
      clearInterval(this.#heartbeat);
      this.#queue = this.#queue.then(() => {
        hub.profiles.sockets.delete(this);
        this.#visit?.room.dismiss(this);
        this.#visit?.end();
      });
    });
  }

  send(text: string): void {
    // It loses nothing by being cut off: it is sent the whole table when it comes back.
    const [waiting, { length }] = [this.#socket.bufferedAmount, text];
    const isCrowding = unread > CROWDED_UNREAD.bytes && waiting + length > CROWDED_UNREAD.each;
    if (waiting > MAX_UNREAD_BYTES || isCrowding) {
      this.#socket.terminate();
      return;
    }
    // Writes are the server's largest cost, so an event and the answer that follows it share one.
    this.#stream.cork();
    unread += length;
    this.#socket.send(text, () => {
      unread -= length;
    });
    process.nextTick(() => this.#stream.uncork());
  }

  turnAway(why: Refusal): void {
    turnAway(this.#socket, why);
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #reply(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  #checkPulse(): void {
    if (!this.#hasAnswered || this.#socket.bufferedAmount > MAX_UNREAD_BYTES) {
      this.#socket.terminate();
    } else if (!this.#visit && this.#waiting === 0) this.turnAway(refusal("join-first"));
    else this.#socket.ping();
    this.#hasAnswered = false;
  }

  #isWithinRate(): boolean {
    const now = performance.now();
    const earned = ((now - this.#allowanceAt) / 1000) * MESSAGES_A_SECOND;
    this.#allowance = Math.min(MESSAGE_BURST, this.#allowance + earned) - 1;
    this.#allowanceAt = now;
    if (this.#allowance >= 0 && this.#waiting < MAX_WAITING) return true;
    if (this.#isOpen) this.turnAway(refusal("too-fast", `${MESSAGES_A_SECOND} a second`));
    // One that ignores the goodbye is not listened to any longer.
    else if (this.#allowance < -MESSAGE_BURST) this.#socket.terminate();
    return false;
  }

  #receive(text: string): void {
    if (!this.#isWithinRate() || !this.#isOpen) return;
    const { id, message } = parseMessage(text);
    // Answered out of turn: it asks about the connection, not about the database.
    if (message.ok && message.value.type === "ping") {
      const wasHidden = this.isHidden;
      this.isHidden = message.value.hidden;
      if (this.isHidden !== wasHidden) this.#visit?.room.noteSight();
      this.#reply({ type: "pong" });
      return;
    }
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      if (this.#isOpen) this.#conclude(message.ok ? await this.#serve(message.value) : message, id);
      this.#waiting--;
    });
  }

  #conclude(verdict: Verdict<number>, id?: number): void {
    if (verdict.ok) this.#reply({ type: "done", id, position: verdict.value });
    else if (this.#visit) this.#reply({ type: "refused", id, ...worded(verdict.error) });
    else turnAway(this.#socket, verdict.error, id);
  }

  async #serve(message: ClientMessage): Promise<Verdict<number>> {
    const room = this.#visit?.room;
    if (message.type === "create" || message.type === "join") {
      if (room) return refuse("already-joined");
      const known = await this.#hub.orUnavailable(() => this.#identify(message));
      if (!known.ok) return known;
      this.key = known.value;
      if (message.type === "create") return this.#create(message);
      return this.#join(message.table);
    }
    if (!room || message.type === "ping") return refuse("join-first");
    if (message.type === "react") return room.react(this, message.reaction);
    const ask = (): Promise<Verdict<number>> => room.request(this, message);
    return message.type === "claim-seat" ? this.#guess(ask) : ask();
  }

  /** Finds the key that it acts by. From then on, signing its device out closes it. */
  async #identify(message: MessageOf<"create" | "join">): Promise<Verdict<string>> {
    const { profiles } = this.#hub;
    const [token, signOuts] = [digestOf(message.token), profiles.signOuts];
    const profile = await this.#caller.profile();
    const key =
      message.type === "join" ? await this.#hub.keyAt(message.table, token, profile) : ok(token);
    profiles.sockets.set(this, { device: profile?.device, token });
    if (profiles.signOuts !== signOuts) return this.#identify(message);
    return key;
  }

  async #create(message: MessageOf<"create">): Promise<Verdict<number>> {
    // A group's key stands in for an invitation, and the hub checks that.
    if (!message.groupKey && !(await this.#caller.isInvited(message.invitationKey))) {
      return refuse("not-invited");
    }
    const opening = await this.#hub.opening(message);
    if (!opening.ok) return opening;
    if (!(await this.#caller.mayCreate())) return refuse("too-many-attempts", "new tables");
    const code = await this.#hub.create(opening.value);
    return code.ok ? this.#enter(code.value) : code;
  }

  /** A classmate's wrong guesses must not keep anyone from their own seat. */
  async #join(code: string): Promise<Verdict<number>> {
    const guessed = await this.#guess(() => this.#enter(code));
    if (guessed.ok || guessed.error.code !== "too-many-attempts") return guessed;
    const returned = await this.#enter(code, true);
    return returned.ok || returned.error.code === "unavailable" ? returned : guessed;
  }

  /** Tries a code that the client typed, and counts it against the address if it is wrong. */
  async #guess(attempt: () => Promise<Verdict<number>>): Promise<Verdict<number>> {
    if (!(await this.#caller.mayGuess())) return refuse("too-many-attempts", "wrong codes");
    const verdict = await attempt();
    const cause = verdict.ok ? null : verdict.error.code;
    if (cause === "no-such-table" || cause === "bad-move-code") await this.#caller.guessedWrong();
    return verdict;
  }

  async #enter(code: string, seatedOnly = false): Promise<Verdict<number>> {
    const visit = this.#hub.visit(code);
    const admitted = await visit.room.admit(this, this.#caller.site, seatedOnly);
    if (admitted.ok) this.#visit = visit;
    else visit.end();
    return admitted;
  }
}
