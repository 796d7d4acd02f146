/**
 * What one group may hold. A group that was stored under wider limits must still import, so an
 * import is not held to `weight` or `joinedByPupils`, and its `bytes` are those of its file.
 */
export const GROUP_LIMITS = {
  nameLength: 60,
  /** On the roster. */
  people: 500,
  /** In a class, the members' key adds nobody to a roster of this many. */
  joinedByPupils: 100,
  /** With those who were removed or merged. */
  peopleEver: 2000,
  results: 200_000,
  /** Entries in its log: results, corrections, and every step of a challenge. */
  entries: 1_000_000,
  requestBytes: 250_000,
  /** Of its log on the disk, which is more than its export takes. */
  bytes: 300_000_000,
  /** Bytes of a server's memory while it is open. */
  weight: 150_000_000,
  changesToAResult: 100,
} as const;

/** A file may be indented, and its entries are larger than the requests that made them. */
export const IMPORT_LIMITS = {
  fileBytes: 1_000_000_000,
  entryBytes: 2_000_000,
  /** The former limit of 200 MB of export allowed up to 2.3 GB, in the shortest games for 28. */
  diskBytes: 2_500_000_000,
} as const;

/** How many can play an evening of heats. */
export const EVENING_SIZE = { min: 3, max: 64 } as const;

/** At one table of the heats, with its latecomers. */
export const MOST_SEATS = 6;

/** The code that opens the big screen. It is all digits, which a remote control has keys for. */
export const SCREEN_CODE = { digits: 10, minutes: 10 } as const;

/** A group is deleted when none of its links has been used for this long. */
export const KEEP_YEARS = 2;
