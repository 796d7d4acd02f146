// A spreadsheet enters a group whole or not at all, once, and can be taken out again.
import { afterAll, beforeAll, expect, test } from "vitest";
import { newGroup, newPlayer, playTry } from "../../test-support/group-client.js";
import { workbook } from "../../test-support/workbook.js";
import { startServer, type TestServer } from "../support/server.js";

const IMPORT = "POST api/group/results.csv";
const FILE = "Date,Ada,Ben,Zoë\n2/3/2026,12,0,9\n3/3/2026,4,17,\n16/3/2026,7,-,7\n";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

async function league() {
  const group = await newGroup([server.url]);
  async function standings() {
    const { players } = (await group.watch("GET api/group/standings")).body;
    return players.map(({ name, games, wins }) => `${name} ${wins}/${games}`).sort();
  }
  return { ...group, standings };
}

test("the organiser imports a file once, says who is who, and undoes it", async () => {
  const { organiser, member, standings } = await league();
  await member("POST api/group/people", { names: ["Benjamin"] });
  expect((await member(IMPORT, FILE)).status).toBe(403);
  const preview = await organiser(`${IMPORT}?preview=true`, FILE);
  expect(preview.body).toMatchObject({ added: 3, questions: { length: 3 } });

  const { status, body } = await organiser(`${IMPORT}?who={"Ben":1}`, FILE);
  expect([status, body]).toMatchObject([200, { added: 3, skipped: 0 }]);
  expect(await standings()).toEqual(["Ada 2/3", "Benjamin 1/2", "Zoë 1/2"]);
  for (const file of [FILE, (await organiser("GET api/group/results.csv")).text])
    expect((await organiser(IMPORT, file)).body).toMatchObject({ added: 0, skipped: 3 });

  const { lastImport } = (await organiser("GET api/group")).body;
  expect(lastImport).toMatchObject({ batch: body.batch, games: 3 });
  expect((await member("GET api/group")).body.lastImport).toBeUndefined();
  expect((await organiser("POST api/group/undo", body)).status).toBe(204);
  expect((await organiser("GET api/group")).body.lastImport).toBeUndefined();
  expect(await standings()).toEqual([]);
  expect((await organiser(IMPORT, FILE)).body).toMatchObject({ added: 3 });
  const copy = await organiser(
    "POST api/groups/import",
    (await organiser("GET api/group/export.json")).text,
  );
  expect(copy.status).toBe(201);
});

test("an Undo keeps those who have since joined in, and a second one removes nobody", async () => {
  const { keys, organiser } = await league();
  await organiser("POST api/group/people", { names: ["Cy", "Di"] });
  const { batch } = (await organiser(IMPORT, FILE)).body;
  const roster = async () =>
    (await organiser("GET api/group")).body.people.flatMap((it) => (it.removed ? [] : it.name));
  await organiser("POST api/group/evening", { people: [1, 2, 3] });
  await organiser("POST api/group/challenges", { rules: {}, turns: 1 });
  await playTry(await newPlayer([server.url], keys.memberKey), 1, 4);
  await organiser("POST api/group/undo", { batch });
  expect(await roster()).toEqual(["Cy", "Di", "Ada", "Ben"]);
  await organiser("POST api/group/people/5/restore", {});
  await organiser("POST api/group/undo", { batch });
  expect(await roster()).toEqual(["Cy", "Di", "Ada", "Ben", "Zoë"]);
});

test("a refusal names its row or its limit, and adds nothing", async () => {
  const { organiser, watch } = await league();
  const crowd = Array.from({ length: 501 }, (_, at) => `2026-03-02,${at},P${at},1`);
  for (const [file, status, message] of [
    ["Date,Ada\n2/3/2026,1", 400, /^row 2: "2\/3\/2026" .*dates=dmy/],
    [`Date,Game,Name,Score\n${crowd.join("\n")}`, 409, /^row 502: .* 500 people/],
    [workbook({ Bomb: " ".repeat(51e6) }), 413, /50,000,000 bytes when unpacked/],
  ]) {
    const answer = await organiser(IMPORT, file);
    expect([answer.status, answer.body.message]).toEqual([status, expect.stringMatching(message)]);
  }
  expect((await watch("GET api/group")).body).toMatchObject({ revision: 1, people: [] });
  const settled = await organiser(`${IMPORT}?dates=dmy&preset=full-house`, "Date,Ada\n2/3/2026,60");
  expect(settled.body).toMatchObject({ added: 1 });
});
