import { TABLES_META } from "../../../table/offer.js";

/** Whether this page came from our own server. A static host has no tables. */
export const tablesOffered: boolean = !!document.querySelector(`meta[name="${TABLES_META}"]`);
