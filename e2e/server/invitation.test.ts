import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WRONG_CODES_A_MINUTE } from "../../src/server/limits.js";
import { ROOT } from "../../test-support/command.js";
import { groupClient } from "../../test-support/group-client.js";
import { joinTable, TableClient } from "../../test-support/table-client.js";
import { serverForTest } from "../support/server-for-test.js";

const INVITATION = "0123456789abcdef0123456789abcdef";
const WRONG = INVITATION.replace("0", "1");
const NOT_INVITED = { code: "not-invited" };

async function privateServer() {
  const server = await serverForTest({ env: { INVITATION }, args: ["--log-level", "info"] });
  const http = async (path: string, key?: string, body?: string | Buffer) => {
    const headers = key ? { "Invitation-Key": key } : {};
    return (await fetch(server.url + path, { method: body && "POST", headers, body })).json();
  };
  const open = async (fields: object) => {
    const client = new TableClient(server.url);
    return { ...(await client.greet({ type: "create", name: "Ada", ...fields })), client };
  };
  return { ...server, http, open };
}

test("a table takes the invitation, but joining it does not", async () => {
  const { url, open, output } = await privateServer();
  expect(await open({})).toMatchObject(NOT_INVITED);
  expect(await open({ invitationKey: WRONG, groupKey: "" })).toMatchObject(NOT_INVITED);
  const { client } = await open({ invitationKey: INVITATION.toUpperCase() });
  const guest = await joinTable(url, client.table.code);
  await guest.must({ type: "sit", name: "Ben" });
  expect((JSON.stringify(guest.heard) + output()).toLowerCase()).not.toContain(INVITATION);
});

test("a new or imported group takes the invitation, but its members need none", async () => {
  const { url, http, open, output } = await privateServer();
  const exported = readFileSync(join(ROOT, "fixtures/formats/group-export-v2.json"));
  const ways = { "api/groups": '{"name": "The Crown"}', "api/groups/import": exported };
  for (const [path, body] of Object.entries(ways)) {
    for (const key of [undefined, WRONG])
      expect(await http(path, key, body)).toMatchObject(NOT_INVITED);
    const { memberKey, watchKey } = await http(path, INVITATION, body);
    expect((await groupClient([url], memberKey)("GET api/group")).status).toBe(200);
    expect((await open({ groupKey: memberKey })).type).toBe("done");
    expect((await open({ groupKey: watchKey })).code).toBe("not-member");
  }
  expect(output()).not.toContain(INVITATION);
});

test("an address that keeps guessing learns nothing more", async () => {
  const { http, open } = await privateServer();
  for (let tries = 1; tries < WRONG_CODES_A_MINUTE; tries++) await http("api/invitation", WRONG);
  expect(await http("api/invitation")).toEqual({ invited: false });
  expect(await http("api/invitation", INVITATION)).toEqual({ invited: true });
  await open({ invitationKey: WRONG });
  expect(await http("api/invitation", INVITATION)).toEqual({ invited: false });
});

test.each(["", "letmein"])("the server does not start with the invitation %j", async (weak) => {
  await expect(serverForTest({ env: { INVITATION: weak } })).rejects.toThrow(
    "INVITATION must be 20 to 100 letters and digits",
  );
});
