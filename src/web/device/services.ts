// What goes on behind every screen: saving finished games, the outbox, the profile and the tables
// that wait. Loading this starts it all. The first screen reaches it only through `background`.
import { announceUnsent } from "./group/unsent.js";
import { watchTables } from "./online/missed.js";
import { followProfile } from "./profile/profile.js";
import { followTables } from "./push/follow-tables.js";

export { readKeptGames } from "./ledger/kept-games.js";
export { dueErrorsIn } from "./own-errors.js";
export { profile } from "./profile/profile.js";
export { dailyStreak, isFinished } from "./storage/daily-tries.js";

announceUnsent();
followTables();
void followProfile().then(watchTables);
