import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { digestOf } from "../src/record/digest.js";
import { decide } from "../src/table/authority.js";
import {
  applyStoredEvent,
  type Change,
  openPrivateTable,
  type PrivateTable,
} from "../src/table/private-table.js";
import { parseMessage } from "../src/table/protocol.js";
import { open } from "../src/table/seating.js";
import { firstMove } from "./table-client.js";

export const contributionOf = (name: string) => digestOf(`contribution of ${name}`);

/** A table run by the pure authority, with a clock that a test sets. Devices go by name. */
export class PureTable {
  state: PrivateTable;
  now = 1_000_000;
  /** The members who are not connected. */
  away: number[] = [];
  readonly random;

  constructor(names: string[], settings = {}, seed = 1) {
    const generator = xoroshiro128plus(seed);
    generator.jump();
    this.random = () => generator.next() >>> 0;
    const [name] = names;
    const opening = open({ name, token: name, rules: {}, turnSeconds: null, ...settings });
    this.state = openPrivateTable("KFX3M7", { ...opening.value, position: 1, time: this.now });
    for (const name of names.slice(1)) this.must(name, { type: "sit", name });
  }

  get table() {
    return this.state.table;
  }

  get match() {
    return this.table.match;
  }

  get toAct() {
    return this.match.seats[this.match.game.seat].name;
  }

  store(change: Change) {
    const entry = { ...change, position: this.table.position + 1, time: this.now };
    this.state = applyStoredEvent(this.state, entry);
  }

  /** Gives "done", or the refusal's code. */
  ask(device: string, request: object) {
    const { message } = parseMessage(JSON.stringify({ at: this.table.position, ...request }));
    if (!message.ok) return message.error.code;
    const { now, random } = this;
    const isAway = (member: number) => this.away.includes(member);
    const verdict = decide(this.state, message.value, {
      key: digestOf(device),
      now,
      random,
      isAway,
    });
    if (verdict.ok && verdict.value) this.store(verdict.value);
    return verdict.ok ? "done" : verdict.error.code;
  }

  must(device: string, request: object) {
    const answer = this.ask(device, request);
    if (answer !== "done") throw new Error(`${JSON.stringify(request)}: ${answer}`);
    return this;
  }

  commit(name: string) {
    return this.must(name, { type: "commit", commitment: digestOf(contributionOf(name)) });
  }

  reveal(name: string) {
    return this.must(name, { type: "reveal", contribution: contributionOf(name) });
  }

  start() {
    const people = this.table.members.filter(({ bot }) => !bot).map(({ name }) => name);
    this.must(people[0], { type: "start" });
    for (const name of people) this.commit(name);
    for (const name of people) this.reveal(name);
    return this;
  }

  step() {
    return this.must(this.toAct, firstMove(this.match));
  }

  finish() {
    while (this.match.phase !== "over") this.step();
    return this;
  }
}
