/** Asks a waiting release to take over. Old pages send this to new workers, so it never changes. */
export const TAKE_OVER = "take-over";
