// What a group's page and the server say to each other. Times are ISO 8601.
import type { GameRecord } from "../record/record.js";
import type { TriesTally } from "../record/tries.js";
import type { DiceCount } from "../rules/box/dice.js";
import type { Tiles } from "../rules/box/tiles.js";
import type { BotLevel } from "../rules/players.js";
import type { Rules } from "../rules/settings.js";
import type { GroupRefusal } from "./refusals.js";
import type { Standings } from "./standings.js";

export type Role = "watch" | "member" | "organiser";

/** Each is 32 hexadecimal digits. */
export type Keys = Record<`${Role}Key`, string>;

/** The body of every answer that is not a success. `message` is in English. */
export type Refused = GroupRefusal & { message: string };

export type PersonId = number;

export interface Person {
  id: PersonId;
  name: string;
  /** Off the roster and the standings, until restored. */
  removed?: true;
  /** Whose results these now are. A device that had picked this person becomes that one. */
  mergedInto?: PersonId;
}

/** All that a page polls for. Whatever else it shows is worth asking for again when `revision` moves. */
export interface GroupView {
  /** The same for all of a group's keys, and no secret. */
  id: string;
  name: string;
  isClass: boolean;
  role: Role;
  revision: number;
  /** The address to put in links, if the page's own would not do for others. */
  site: string | null;
  people: Person[];
  results: number;
  evening: EveningView | null;
  /** The latest 20, newest first. */
  challenges: ChallengeBrief[];
}

/** A game of an evening. Copy it from the table's `next`. */
export interface HeatSlot {
  evening: number;
  table: number;
  /** 0, and then 1 and up for play-offs. */
  game: number;
}

/** Who makes a change, as picked on their device. It is shown in the result's trail. */
interface Signed {
  by?: PersonId;
}

/** `seen` is how many changes the sender saw: any other number is refused as `stale`. */
interface Change extends Signed {
  seen: number;
}

export interface NewResult extends Signed {
  /** Up to 200 characters, and unique in the group, not only on the device. */
  id: string;
  playedAt: string;
  /** Finished, with the roster's names for its people. Computers join no roster. */
  record: GameRecord;
  heat?: HeatSlot;
}

export interface SeatView {
  /** Null for a computer. */
  person: PersonId | null;
  name: string;
  bot: BotLevel | null;
  won: boolean;
  total: number;
  /** What the format ranks by: the total again, or chips, say. */
  standing: number;
}

export interface GameView {
  playedAt: string;
  rules: Rules;
  seats: SeatView[];
}

export interface ResultChange {
  kind: "entered" | "corrected" | "withdrawn" | "restored";
  at: string;
  by: PersonId | null;
  role: Role;
  /** The game as this change left it. A withdrawal keeps the one that it withdrew. */
  game: GameView;
  withdrawn: boolean;
}

export interface ResultView {
  /** From 1, in order of arrival. Paths name a result by it. */
  number: number;
  id: string;
  heat: HeatSlot | null;
  /** Oldest first. The last is how the result stands. */
  changes: ResultChange[];
}

export interface StandingsView extends Standings<PersonId> {
  /** The rules played in the period, whichever were asked for, most played first. */
  rules: { key: string; rules: Rules; games: number }[];
  /** The times of the group's first and last games, in any period. */
  span: { first: string; last: string } | null;
  /** Games whose decisions have yet to be judged. */
  unjudged: number;
}

export interface HeatTable {
  /** From 1, through all the rounds. */
  number: number;
  /** The tables whose winners sit here. None in the first round. */
  from: number[];
  /** In seat order, with those who have left. Null while a table in `from` has no winner. */
  seats: (PersonId | null)[];
  /** The results that count here, by number: a game, and then its play-offs. */
  games: { result: number; seats: SeatView[] }[];
  /** The game that can be played now. A play-off is one turn each. */
  next: { heat: HeatSlot; people: PersonId[]; rules: Rules } | null;
  winner: PersonId | null;
}

export interface EveningView {
  id: number;
  startedAt: string;
  rules: Rules;
  left: PersonId[];
  /** The last round is the final, a single table. */
  rounds: HeatTable[][];
  champion: PersonId | null;
}

export interface ChallengeBrief {
  id: number;
  setAt: string;
  by: PersonId | null;
  /** Of one player's whole try. In a class it is played with "Let me work it out". */
  rules: Rules;
  turns: number;
  closed: boolean;
  playing: PersonId[];
  finished: PersonId[];
}

export interface ChallengeView extends ChallengeBrief {
  /**
   * The finished tries, lowest score first. Null until `person` has finished or the challenge is
   * closed, except for the watch key. In a class, null for all but the organiser.
   */
  scores: { person: PersonId; rank: number; score: number; turns: number[] }[] | null;
  /** What best play scored. Null until `person` has finished, or all have, or it is closed. */
  best: number | null;
}

/** `index` is how many actions the sender has seen. At any other, the step has no effect. */
export type Step = { index: number } & ({ dice: DiceCount } | { shut: Tiles; wrongTries?: number });

export interface TryView {
  /**
   * The try so far, to be shown in place of the page's own. It never holds wrong tries. A finished
   * try is sent once, in answer to its last step. After that it is null, except for a teacher and,
   * outside a class, once the challenge is closed.
   */
  record: GameRecord | null;
  finished: boolean;
}

export interface ClassReport {
  /** The whole roster, in its order. */
  children: (TriesTally & { person: PersonId; finished: number })[];
  wholeClass: TriesTally;
  challenges: number;
}

/**
 * Every route, relative to the page. All but the first two take `Authorization: Bearer KEY`. An
 * answer of `undefined` is a 204. The comments say which key a route needs, if not just any.
 */
export interface GroupApi {
  "POST api/groups": { body: { name: string; isClass?: boolean }; answer: Keys };
  /** The body is an exported file, as it is. It becomes a new group, with new keys. */
  "POST api/groups/import": { body: Uint8Array; answer: Keys };

  /** A 204 while the revision is still `since`. */
  "GET api/group": { query: { since?: number }; answer: GroupView | undefined };
  /** Organiser. */
  "PATCH api/group": { body: { name: string }; answer: undefined };
  /** Organiser. */
  "DELETE api/group": { answer: undefined };
  /** Organiser. */
  "GET api/group/keys": { answer: Keys };
  /** Organiser. Replaces the key of one role, and the old one stops working at once. */
  "POST api/group/keys": { body: { role: Role }; answer: Keys };
  /** Organiser. These three answer with a file. */
  "GET api/group/export.json": { answer: string };
  "GET api/group/results.csv": { answer: string };
  "GET api/group/challenges.csv": { answer: string };

  /** Member. Gives each name's person, who joins if new. */
  "POST api/group/people": { body: { names: string[] }; answer: { people: PersonId[] } };
  /** Organiser, as are the next three. Results sent under the old name still reach the person. */
  "PATCH api/group/people/:person": { body: { name: string }; answer: undefined };
  "POST api/group/people/:person/merge": { body: { into: PersonId }; answer: undefined };
  "DELETE api/group/people/:person": { answer: undefined };
  /** Undoes a removal or a merge. */
  "POST api/group/people/:person/restore": { answer: undefined };

  /** Member. 201, or 200 for an id, an online match or a daily try that is here already. */
  "POST api/group/results": { body: NewResult; answer: ResultView };
  /** Up to 50, the latest to arrive first. `before` is a result's number, and `id` finds one. */
  "GET api/group/results": {
    query: { before?: number; id?: string };
    answer: { results: ResultView[]; more: boolean };
  };
  /** Member. The record has its people's present names. */
  "GET api/group/results/:result": { answer: ResultView & { record: GameRecord } };
  /** Member, as are the next two. */
  "PUT api/group/results/:result": {
    body: Change & { record: GameRecord; playedAt?: string };
    answer: ResultView;
  };
  "POST api/group/results/:result/withdraw": { body: Change; answer: ResultView };
  /** Puts it back as `changes[to]` left it. To undo the last change, `to` is `seen` − 2. */
  "POST api/group/results/:result/restore": { body: Change & { to: number }; answer: ResultView };
  /** `from` is included and `to` is not, so a month can be the page's own. `rules` is a key. */
  "GET api/group/standings": {
    query: { from?: string; to?: string; rules?: string };
    answer: StandingsView;
  };

  /** Organiser. Draws the tables, in place of any earlier evening. */
  "POST api/group/evening": {
    body: { people: PersonId[]; rules?: Partial<Rules> };
    answer: EveningView;
  };
  /** Organiser. Its results stay. */
  "DELETE api/group/evening": { answer: undefined };
  /** Member. Someone leaves, or comes back. */
  "PUT api/group/evening/people/:person": { body: { left: boolean }; answer: EveningView };

  /** Member, or in a class the organiser. Only the box's rules count. 1 turn by default. */
  "POST api/group/challenges": {
    body: Signed & { rules?: Partial<Rules>; turns?: number };
    answer: ChallengeBrief;
  };
  "GET api/group/challenges/:challenge": { query: { person?: PersonId }; answer: ChallengeView };
  /** Organiser. Nobody can play on, and outside a class everyone sees the scores. */
  "POST api/group/challenges/:challenge/close": { answer: undefined };
  /** Member. A try that has not begun has no actions. */
  "GET api/group/challenges/:challenge/tries/:person": { answer: TryView };
  /** Member. Safe to send again. */
  "POST api/group/challenges/:challenge/tries/:person": { body: Step; answer: TryView };
  /** Organiser. Over one challenge, or the latest 20. */
  "GET api/group/class-report": { query: { challenge?: number }; answer: ClassReport };
}
