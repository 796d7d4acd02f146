import { statSync } from "node:fs";
import { type GameRecord, writeRecord } from "../../record/record.js";
import { fileFailure } from "../io/failure.js";
import { readRecordFile } from "../io/record-file.js";
import { writeWhole } from "../io/write-whole.js";

/** The file that a game is kept in as it is played. */
export class SaveFile {
  readonly path: string;
  /** Tells the file as this game left it from one that something else has written. */
  #seen: string | undefined;

  constructor(path: string) {
    if (path === "" || path === "-") throw new Error("--save needs the name of a file");
    this.path = path;
    this.#seen = this.#fingerprint();
  }

  #fingerprint(): string | undefined {
    let stats: ReturnType<typeof statSync>;
    try {
      stats = statSync(this.path, { throwIfNoEntry: false });
    } catch (error) {
      throw fileFailure(this.path, error);
    }
    if (stats && !stats.isFile()) throw new Error(`${this.path}: it is not an ordinary file`);
    return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
  }

  /** The game in the file, if the file exists. */
  async read(): Promise<GameRecord | undefined> {
    return this.#seen === undefined ? undefined : readRecordFile(this.path);
  }

  write(record: GameRecord): void {
    const found = this.#fingerprint();
    if (found !== undefined && found !== this.#seen) {
      throw new Error(`${this.path}: another program changed it, so it was left as it is`);
    }
    writeWhole(this.path, writeRecord(record));
    this.#seen = this.#fingerprint();
  }
}
