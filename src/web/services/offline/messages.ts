/** Asks a waiting release to take over. Old pages send this to new workers, so it never changes. */
export const TAKE_OVER = "take-over";

/** Holds the languages that this device has shown. The page adds its own, and the worker renews them. */
export const LANGUAGE_CACHE = "shut-the-box-languages";
