/** Asks a waiting release to take over. Old pages send this to new workers, so it never changes. */
export const TAKE_OVER = "take-over";

/** The same, even if other tabs are open. Only pages that then reload themselves send it. */
export const TAKE_OVER_ALL = "take-over-all";

/** Holds the languages that this device has shown. The page adds its own, and the worker renews them. */
export const LANGUAGE_CACHE = "shut-the-box-languages";
