import type { GroupApi, Keys, Refused } from "../../../group/api.js";
import { IMPORT_LIMITS } from "../../../group/limits.js";
import type { LedgerRefusal } from "../../../ledger/refusals.js";
import { REFUSAL_STATUS } from "../../../ledger/refusals.js";
import { INVITATION_HEADER } from "../../../table/wire.js";
import { invitationKey } from "../storage/invitation-key.js";
import { sayGroupRefusal } from "./refusal-messages.js";

export type Route = keyof GroupApi;
export type Answer<R extends Route> = GroupApi[R]["answer"];

type Params<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | Params<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

/** A route's body or query, and the numbers in its path. */
export type Input<R extends Route> = Omit<GroupApi[R], "answer"> & Record<Params<R>, number>;

/** A request that had no effect, or no answer. Its message is a sentence for the player. */
class GroupError extends Error {
  readonly refusal: LedgerRefusal;

  constructor(refusal: LedgerRefusal) {
    super(sayGroupRefusal(refusal));
    this.refusal = refusal;
  }
}

export function isRefusal(error: unknown, code: Refused["code"]): boolean {
  return error instanceof GroupError && error.refusal.code === code;
}

/** A weak signal can hold a request for minutes. Files take as long as they need. */
const PATIENCE_MS = 20_000;

function unavailable(): never {
  throw new GroupError({ code: "unavailable" });
}

async function send(
  key: string | null,
  route: Route,
  input: { body?: unknown; query?: object; [param: string]: unknown },
  signal?: AbortSignal,
): Promise<Response> {
  const { body, query = {} } = input;
  const [method, path] = route.replace(/:(\w+)/g, (_, name) => String(input[name])).split(" ");
  const url = new URL(path, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const headers = new Headers(
    key ? { authorization: `Bearer ${key}` } : { [INVITATION_HEADER]: invitationKey.peek() },
  );
  if (body) headers.set("content-type", "application/json");
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const answer = await fetch(url, { method, headers, body: payload, signal }).catch(unavailable);
  if (answer.ok) return answer;
  // A proxy, or a hotel's network, may answer in the server's place.
  const refused: Refused = await answer.json().catch(unavailable);
  if (!Object.hasOwn(REFUSAL_STATUS, refused.code)) unavailable();
  throw new GroupError(refused);
}

export async function request<R extends Route>(
  key: string | null,
  route: R,
  input: Input<R>,
): Promise<Answer<R>> {
  const answer = await send(key, route, input, AbortSignal.timeout(PATIENCE_MS));
  return answer.status === 204 ? undefined : answer.json().catch(unavailable);
}

export async function fetchFile(key: string, route: Route): Promise<Blob> {
  return (await send(key, route, {})).blob().catch(unavailable);
}

const SHEET = "POST api/group/results.csv";

export async function sendSheet(
  key: string,
  file: Blob,
  query: GroupApi[typeof SHEET]["query"],
): Promise<Answer<typeof SHEET>> {
  return (await send(key, SHEET, { body: file, query })).json().catch(unavailable);
}

export async function importGroup(file: File): Promise<Keys> {
  if (file.size > IMPORT_LIMITS.fileBytes) {
    throw new GroupError({ code: "too-large", limit: IMPORT_LIMITS.fileBytes });
  }
  return (await send(null, "POST api/groups/import", { body: file })).json().catch(unavailable);
}
