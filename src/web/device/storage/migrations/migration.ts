/** Changes the data of another key, if that is at `version`. A key that is not there has `undefined`. */
export type Amend = (name: string, version: number, change: (data: unknown) => unknown) => void;

/**
 * Takes one key in localStorage from a version to the next. It describes the old format itself, and
 * imports no live schema, since those move on. It throws if the data is damaged.
 */
export interface Migration {
  readonly name: string;
  readonly from: number;
  migrate(data: unknown, amend: Amend): unknown;
}
