import { string } from "valibot";
import { type Stored, stored } from "./stored.js";

/** From the host's invitation link, if this device has opened one. */
export const invitationKey: Stored<string> = stored("invitation", string(), () => "");
