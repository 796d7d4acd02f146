/** What one group may hold. */
export const GROUP_LIMITS = {
  nameLength: 60,
  people: 500,
  results: 200_000,
  /** Entries in its log: results, corrections, and every step of a challenge. */
  entries: 1_000_000,
  requestBytes: 250_000,
  /** Of its export, and so of an import too. */
  bytes: 200_000_000,
  changesToAResult: 100,
} as const;

/** How many can play an evening of heats. */
export const EVENING_SIZE = { min: 3, max: 64 } as const;

/** A group is deleted when none of its links has been used for this long. */
export const KEEP_YEARS = 2;
