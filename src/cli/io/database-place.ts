import { nameOfDatabase } from "../../server/store/open.js";
import { fileFailure } from "./failure.js";
import { ownPath } from "./own-files.js";

export function databasePlace({ database }: { database?: string }): string {
  if (database === "") throw new Error("--database must be a path or a postgres:// address");
  return database ?? (process.env.DATABASE_URL || ownPath("data", "tables.db"));
}

export function databaseFailure(place: string): (error: unknown) => never {
  return (error) => {
    // Node tries each address of a host, and then gives an error with no message of its own.
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    throw fileFailure(`cannot use the database ${nameOfDatabase(place)}`, cause);
  };
}
