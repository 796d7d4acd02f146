// What a group's page and the server say to each other. Times are ISO 8601.
import type { Title } from "../ledger/champions.js";
import type { Change } from "../ledger/changes.js";
import type { Question } from "../ledger/files.js";
import type { DateOrder } from "../ledger/import/sheet.js";
import type { PersonId, Role, Seating } from "../ledger/ledger.js";
import type { LedgerRefusal } from "../ledger/refusals.js";
import type { PersonView, ResultView, SeatView, StandingsView } from "../ledger/views.js";
import type { GameRecord } from "../record/record.js";
import type { TriedShut, TriesTally } from "../record/tries.js";
import type { DiceCount } from "../rules/box/dice.js";
import type { Level } from "../rules/levels.js";
import type { PresetName } from "../rules/presets.js";
import type { Rules } from "../rules/settings.js";

/** Each is 32 hexadecimal digits. */
export type Keys = Record<`${Role}Key`, string>;

/** The body of every answer that is not a success. `message` is in English. */
export type Refused = LedgerRefusal & { message: string };

/** All that a page polls for. Whatever else it shows is worth asking for again when `revision` moves. */
export interface GroupView {
  /** The same for all of a group's keys, and no secret. */
  id: string;
  name: string;
  isClass: boolean;
  /** The class's. A child's own is only in the teacher's report. */
  level: Level | null;
  role: Role;
  revision: number;
  /** The address to put in links, if the page's own would not do for others. */
  site: string | null;
  people: PersonView[];
  /** Likely to be those of the next game. */
  usualRules: Rules;
  results: number;
  /** For the organiser: the latest spreadsheet that has games left to undo. */
  lastImport?: LastImport;
  evening: EveningView | null;
  /** The latest 20, newest first. */
  challenges: ChallengeBrief[];
}

/** `games` counts those that stand as the import left them. */
export interface LastImport {
  batch: string;
  at: string;
  games: number;
}

/** A game of an evening. Copy it from the table's `next`. */
export interface HeatSlot {
  evening: number;
  table: number;
  /** 0, and then 1 and up for play-offs. */
  game: number;
}

/** A change as a route takes it, without the fields that its path gives. */
type Body<Type extends Change["type"]> = Omit<
  Change<Type>,
  "type" | "person" | "result" | "ownSeat"
>;

type NewResult = Body<"entered"> & { heat?: HeatSlot; left?: PersonId[] };

/** What a device's outbox sends. It names a result and a version by their ids. */
export type ResultChange =
  (NewResult & { type: "entered" }) | Change<"corrected" | "withdrawn" | "restored">;

export interface GroupResultView extends ResultView {
  heat: HeatSlot | null;
}

/** A result with its record, under its people's present names, and who each of those is. */
export type WholeResult = GroupResultView & { record: GameRecord; people: Seating };

/** What became of a spreadsheet's games. */
export interface SheetImport {
  added: number;
  skipped: number;
  corrected: number;
  /** Its Undo names this. */
  batch?: string;
  /** In a preview. The ids are the file's own, and `suggested` is one of the group's or a new name. */
  questions?: Question[];
}

/** A game of the heats before it has a result. */
export interface ScoresSoFar {
  /** `standing` is what the format ranks by, and null before a player's first turn. */
  seats: { person: PersonId; standing: number | null }[];
  /** Who is to play. */
  turn: PersonId;
}

export interface HeatTable {
  /** From 1, through all the rounds, and then the latecomers' tables. */
  number: number;
  /** The tables whose winners sit here. None in the first round. */
  from: number[];
  /** In seat order, with those who have left. Null while a table in `from` has no winner. */
  seats: (PersonId | null)[];
  /** The results that count here, by number: a game, and then its play-offs. */
  games: { result: number; seats: SeatView[] }[];
  /** The game that can be played now. A play-off is one turn each. */
  next: { heat: HeatSlot; people: PersonId[]; rules: Rules } | null;
  soFar: ScoresSoFar | null;
  winner: PersonId | null;
}

export interface EveningView {
  id: number;
  startedAt: string;
  rules: Rules;
  left: PersonId[];
  /** The last round is the final, a single table. */
  rounds: HeatTable[][];
  /** The tables that a latecomer can join. A number that no table has stands for a new one. */
  open: number[];
  champion: PersonId | null;
}

/** Each is latest first. */
export interface ChampionsView {
  periods: Title<PersonId>[];
  evenings: { id: number; startedAt: string; champion: PersonId }[];
}

export interface ChallengeBrief {
  id: number;
  setAt: string;
  by: PersonId | null;
  /** Of one player's whole try. In a class it is played at the child's level, with "Let me work it out". */
  rules: Rules;
  turns: number;
  closed: boolean;
  /** These two list every try that was begun, also under someone since removed or merged. */
  playing: PersonId[];
  finished: PersonId[];
}

export interface ChallengeView extends ChallengeBrief {
  /**
   * The finished tries that count, lowest score first. Null until the asker's own is finished, or
   * everyone's is, or the challenge is closed. In a class, null for all but the organiser.
   */
  scores: { person: PersonId; rank: number; score: number; turns: number[] }[] | null;
  /** What best play scored. It comes with the scores, and to a class when all have finished or it is closed. */
  best: number | null;
}

/** `index` is how many actions the sender has seen. At any other, the step has no effect. */
export type Step = { index: number } & ({ dice: DiceCount } | TriedShut);

export interface TryView {
  /** The try so far, to be shown in place of the page's own. It never holds wrong tries. */
  record: GameRecord;
  finished: boolean;
}

export interface ChildReport extends TriesTally {
  person: PersonId;
  finished: number;
  /** Null if the child has the class's. */
  level: Level | null;
  /** The child's tries at the latest 20 challenges, oldest first, whichever the report is about. */
  trend: { challenge: number; level: Level | null; rolls: number; rightFirstTime: number }[];
}

export interface ClassReport {
  /** The whole roster, in its order. */
  children: ChildReport[];
  wholeClass: TriesTally;
  challenges: number;
}

/**
 * Every route, relative to the page. All but the first three take `Authorization: Bearer KEY`. An
 * answer of `undefined` is a 204. The comments say which key a route needs, if not just any.
 */
export interface GroupApi {
  "POST api/groups": { body: { name: string; isClass?: boolean }; answer: Keys };
  /** The body is an exported file, as it is. It becomes a new group, with new keys. */
  "POST api/groups/import": { body: Uint8Array; answer: Keys };
  /** Gives the key of the screen that a code was made for, once. */
  "POST api/groups/screen": { body: { code: string }; answer: { key: string } };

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
  /** Member. A key that watches and shows the invitation, and a code for it in place of any earlier one. */
  "POST api/group/screen": { answer: { key: string; code: string } };
  /** The member key, to a screen's key alone, and never in a class. */
  "GET api/group/screen": { answer: { memberKey: string | null } };
  /** Organiser. These three answer with a file. */
  "GET api/group/export.json": { answer: string };
  "GET api/group/results.csv": { answer: string };
  "GET api/group/challenges.csv": { answer: string };

  /** Member. Gives each name's person, who joins if new. */
  "POST api/group/people": {
    body: { names: string[]; areNew?: boolean };
    answer: { people: PersonId[] };
  };
  /** Organiser, as are the next five. Results sent under the old name still reach the person. */
  "PATCH api/group/people/:person": { body: Body<"renamed">; answer: undefined };
  "POST api/group/people/:person/merge": { body: Body<"merged">; answer: undefined };
  /** Those whom the person cannot be merged with. */
  "GET api/group/people/:person/rivals": { answer: { people: PersonId[] } };
  "DELETE api/group/people/:person": { body?: Body<"removed">; answer: undefined };
  /** Undoes a removal or a merge. */
  "POST api/group/people/:person/restore": { body?: Body<"readmitted">; answer: undefined };
  /** Removes the person, and takes every name that they bore out of the database, for good. */
  "POST api/group/people/:person/erase": { body?: Body<"erased">; answer: undefined };

  /** Member. Any change to a result, answered with the result as it then stands. */
  "POST api/group/changes": { body: ResultChange; answer: GroupResultView };

  /** Member. 201, or 200 for an id, an online match or a daily try that is here already. */
  "POST api/group/results": { body: NewResult; answer: GroupResultView };
  /**
   * Organiser. The body is a CSV or .xlsx file, which is added whole or not at all. `who` is JSON that
   * gives names in the file a person's number or a new name. With `preview`, nothing is stored.
   */
  "POST api/group/results.csv": {
    query: {
      preset?: PresetName;
      /** JSON, in place of a preset. */
      rules?: string;
      dates?: DateOrder;
      zone?: string;
      who?: string;
      preview?: "true";
    };
    body: Uint8Array;
    answer: SheetImport;
  };
  /** Organiser. Takes an import out again, with those who joined by it. */
  "POST api/group/undo": { body: { batch: string }; answer: undefined };
  /** Up to 50, the latest to arrive first. `before` is a result's number, and `id` finds one. */
  "GET api/group/results": {
    query: { before?: number; id?: string };
    answer: { results: GroupResultView[]; more: boolean };
  };
  /** Member. */
  "GET api/group/results/:result": { answer: WholeResult };
  /** Member, as are the next two. */
  "PUT api/group/results/:result": {
    body: Body<"corrected">;
    answer: GroupResultView;
  };
  "POST api/group/results/:result/withdraw": { body: Body<"withdrawn">; answer: GroupResultView };
  /** Puts it back as `changes[to]` left it. */
  "POST api/group/results/:result/restore": { body: Body<"restored">; answer: GroupResultView };
  /** `from` is included and `to` is not, so a month can be the page's own. `rules` is a key. */
  "GET api/group/standings": {
    query: { from?: string; to?: string; rules?: string };
    answer: StandingsView;
  };
  /** Months and years end in `timeZone`, such as "Europe/Berlin", and by default in UTC. */
  "GET api/group/champions": { query: { timeZone?: string }; answer: ChampionsView };

  /** Organiser. Draws the tables, in place of any earlier evening. */
  "POST api/group/evening": {
    body: { people: PersonId[]; rules?: Partial<Rules> };
    answer: EveningView;
  };
  /** Organiser. Its results stay. */
  "DELETE api/group/evening": { answer: undefined };
  /** Member. Seats a latecomer at one of the `open` tables, by default a new one. */
  "POST api/group/evening/people": {
    body: { person: PersonId; table?: number };
    answer: EveningView;
  };
  /** Member. Without seats, the game has not begun after all. */
  "PUT api/group/evening/scores": { body: ScoresSoFar & { heat: HeatSlot }; answer: undefined };
  /** Member. Someone leaves, or comes back. */
  "PUT api/group/evening/people/:person": { body: { left: boolean }; answer: EveningView };

  /** Member, or in a class the organiser. Only the box's rules count. 1 turn by default. */
  "POST api/group/challenges": {
    body: { rules?: Partial<Rules>; turns?: number; by?: PersonId };
    answer: ChallengeBrief;
  };
  "GET api/group/challenges/:challenge": { answer: ChallengeView };
  /** Organiser. Nobody can play on, and outside a class everyone sees the scores. */
  "POST api/group/challenges/:challenge/close": { answer: undefined };
  /** Organiser. The person's try goes to the next other profile that asks for it. */
  "POST api/group/challenges/:challenge/hand-over": {
    body: { person: PersonId };
    answer: undefined;
  };
  /** Member, with a profile. A try that has not begun has no actions. */
  "GET api/group/challenges/:challenge/tries/:person": { answer: TryView };
  /** Member, with a profile. Safe to send again. */
  "POST api/group/challenges/:challenge/tries/:person": { body: Step; answer: TryView };
  /** Organiser of a class. Sets a child's level, or without `person` the class's. Null takes it away. */
  "PUT api/group/level": { body: { person?: PersonId; level: Level | null }; answer: undefined };
  /** Member. One turn on the latest challenge's box, at the person's level. */
  "GET api/group/practice/:person": { answer: { rules: Rules } };
  /** Organiser. Over one challenge, or the latest 20. */
  "GET api/group/class-report": { query: { challenge?: number }; answer: ClassReport };
}
