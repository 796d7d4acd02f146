/** The name of a `<meta>` tag that our server adds to the page. A static host's page has none. */
export const TABLES_META = "online-tables";
