// Reads an export as it arrives, in any layout. It holds one entry at a time, and the group so far.
import { getManyValues, none } from "stream-chain/defs.js";
import { Assembler } from "stream-json/core/assembler.js";
import { jsonParser, type Token } from "stream-json/core/parser.js";
import { jsonVerifier, type VerifierError } from "stream-json/core/utils/verifier.js";
import { legal, refuse, type Verdict } from "../ledger/refusals.js";
import { formerPlayerName } from "../record/default-names.js";
import { encodingOf, MAX_DEPTH } from "../record/json-file.js";
import { GROUP_FORMAT } from "../record/saved-files.js";
import type { Problem } from "../rules/problems.js";
import { fail, ok } from "../rules/result.js";
import { isObject, isWholeIn } from "../rules/unchecked.js";
import { ARCHIVE_VERSION, admitLine } from "./archive.js";
import { checkMerges } from "./changes.js";
import { IMPORT_LIMITS } from "./limits.js";
import type { LogEntry } from "./log.js";
import { tooHeavy } from "./size.js";
import { emptyGroup } from "./state.js";

const NOT_AN_EXPORT = refuse("not-an-export");
const STAND_INS = new RegExp(`(?<="name":")${formerPlayerName(0).replace("0", "\\d+")}`, "g");
const illegal = (problem: Problem): Verdict<never> => legal(fail(problem));

/** Checks every entry as if it had just been asked for. One that is refused refuses the file. */
export class ArchiveReader {
  readonly #group = emptyGroup();
  /** The parser does not say where a fault is, and this does. */
  readonly #verify = jsonVerifier({ maxDepth: MAX_DEPTH });
  readonly #parse = jsonParser({ streamValues: false, maxPackedLength: IMPORT_LIMITS.entryBytes });
  /** The file without its entries, which are taken out as each is complete. */
  readonly #file = new Assembler<unknown>();
  #decoder?: InstanceType<typeof TextDecoder>;
  #isBlank = true;
  #entries = 0;
  /** What has been assembled since the last entry, in characters, and without white space. */
  #held = 0;

  readonly #heaviest: number;

  /** A group that would take more bytes of memory than this is refused. */
  constructor(heaviest = Infinity) {
    this.#heaviest = heaviest;
  }

  /** The memory of the group so far. */
  get weight(): number {
    return this.#group.weight;
  }

  /** Takes the next part, the first of two bytes or more, and gives the entries that it completes. */
  read(bytes: Uint8Array, isLast: boolean): Verdict<LogEntry[]> {
    const tokens = this.#tokensOf(bytes, isLast);
    if (!tokens.ok) return tokens;
    const log: LogEntry[] = [];
    for (const token of tokens.value) {
      const entry = this.#take(token);
      if (!entry.ok) return entry;
      if (entry.value) log.push(entry.value);
    }
    if (!isLast) return ok(log);
    const whole =
      this.#faultInHead(true) ?? (this.#entries > 0 ? checkMerges(this.#group) : NOT_AN_EXPORT);
    return whole.ok ? ok(log) : whole;
  }

  #tokensOf(bytes: Uint8Array, isLast: boolean): Verdict<Token[]> {
    let text: string;
    try {
      this.#decoder ??= new TextDecoder(encodingOf(bytes), { fatal: true });
      text = this.#decoder.decode(bytes, { stream: !isLast });
    } catch {
      return illegal({ code: "bad-encoding" });
    }
    if (this.#isBlank && text.slice(0, 2).includes("\0")) return illegal({ code: "bad-encoding" });
    this.#isBlank &&= text.trim() === "";
    if (this.#isBlank && isLast) return illegal({ code: "empty-file" });
    const parts: (string | typeof none)[] = isLast ? [text, none] : [text];
    try {
      for (const part of parts) this.#verify(part as string);
    } catch (error) {
      if (error instanceof RangeError) return illegal({ code: "too-deep", maxDepth: MAX_DEPTH });
      const { line, pos: column } = error as VerifierError;
      const place = { detail: `at line ${line}, column ${column}`, line, column };
      return illegal({ code: "not-json", ...place });
    }
    try {
      const parsed = parts.map((part) => this.#parse(part as string));
      return ok(parsed.flatMap((tokens) => (tokens === none ? [] : getManyValues(tokens))));
    } catch {
      return this.#tooLarge();
    }
  }

  #take(token: Token): Verdict<LogEntry | null> {
    const file = this.#file;
    if (file.depth === 0 && token.name !== "startObject") return NOT_AN_EXPORT;
    this.#held += "value" in token && typeof token.value === "string" ? token.value.length || 1 : 1;
    if (this.#held > IMPORT_LIMITS.entryBytes) return this.#tooLarge();
    file.consume(token);
    const lines = file.current;
    if (file.depth !== 2 || file.path[0] !== "entries" || !Array.isArray(lines)) return ok(null);
    if (lines.length === 0) return this.#faultInHead(false) ?? ok(null);
    this.#entries++;
    this.#held = 0;
    const entry = this.#admit(lines.pop());
    if (!entry.ok) return refuse(entry.error.code, { ...entry.error, entry: this.#entries });
    if (this.#group.weight > this.#heaviest) return tooHeavy(this.#heaviest);
    const limit = IMPORT_LIMITS.diskBytes;
    if (this.#group.disk > limit) return refuse("group-too-large", { limit });
    // An erasure can write a longer name than it takes out, also in a group that is full.
    const standIns = entry.value?.record?.match(STAND_INS) ?? [];
    this.#group.bytes -= standIns.join("").length;
    return entry;
  }

  #admit(line: unknown): Verdict<LogEntry | null> {
    const entry = admitLine(this.#group, line);
    if (entry.ok || entry.error.code !== "name-taken") return entry;
    // A merged person's name may have passed to someone since erased, of which the file has no trace.
    const { names, people } = this.#group;
    for (const [name, id] of names) if (people.get(id)?.mergedInto) names.delete(name);
    return admitLine(this.#group, line);
  }

  /** A tool that sorts fields puts the format and the version after the entries. */
  #faultInHead(isWhole: boolean): Verdict<never> | undefined {
    const head = isWhole ? this.#file.current : this.#file.stack[0];
    const unseen = isWhole ? {} : { format: GROUP_FORMAT, version: ARCHIVE_VERSION };
    const { format, version } = { ...unseen, ...(isObject(head) ? head : {}) };
    if (String(format).toLowerCase() !== GROUP_FORMAT || !isWholeIn(version, 1, Infinity)) {
      return NOT_AN_EXPORT;
    }
    return version > ARCHIVE_VERSION ? illegal({ code: "newer-version", version }) : undefined;
  }

  #tooLarge(): Verdict<never> {
    return refuse("too-large", { limit: IMPORT_LIMITS.entryBytes, entry: this.#entries + 1 });
  }
}
