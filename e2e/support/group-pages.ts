import type { Page } from "@playwright/test";
import { applyAction, legalMoves, startGame } from "../../src/rules/game.js";
import { type GroupClient, newGroup, realBoxGame } from "../../test-support/group-client.js";
import { button, expect, tile } from "./browser.js";

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true });

/** A group with these people, who are numbered from 1. */
export async function groupOf(site: string, names: string[], body?: object) {
  const group = await newGroup([site], body);
  await group.member("POST api/group/people", { names });
  return { ...group, id: (await group.member("GET api/group")).body.id };
}

export async function joinAs(page: Page, key: string, name: string) {
  await page.goto(`./#/join/${key}`);
  await button(page, name).click();
}

/** Enters a turn on the real box's sheet for each of these open tiles. */
export async function enterTurns(page: Page, ...tiles: number[]) {
  for (const number of tiles) {
    await tile(page, number).click();
    await button(page, `Score ${number}`).click();
  }
}

export async function winsIn(client: GroupClient) {
  const { players } = (await client("GET api/group/standings")).body;
  return Object.fromEntries(players.map(({ name, wins, games }) => [name, `${wins}/${games}`]));
}

/** Enters a result for every table that can play now, with these open tiles by seat. */
export async function playHeats(
  client: GroupClient,
  tiles = [1, 2, 3, 4],
  skip = (_table) => false,
) {
  const { evening, people } = (await client("GET api/group")).body;
  for (const table of evening.rounds.flat().filter((one) => one.next && !skip(one))) {
    const { heat, people: seated } = table.next;
    const record = realBoxGame(
      Object.fromEntries(seated.map((id, seat) => [people[id - 1].name, tiles[seat]])),
    );
    const result = { id: JSON.stringify(heat), playedAt: new Date().toISOString(), record, heat };
    expect((await client("POST api/group/results", result)).status).toBe(201);
  }
}

/** Rolls the most dice on offer in a challenge, and gives them with a move for them, if there is one. */
export async function rollDealt(page: Page) {
  const dealt = page.waitForResponse((answer) => answer.request().postData()?.includes('"dice"'));
  await button(page, /^Roll/).last().click();
  const { record, finished } = await (await dealt).json();
  const game = record.actions.reduce(
    (before, action) => applyAction(before, action).value,
    startGame(record.rules, 1),
  );
  return {
    roll: record.actions.at(-1).roll,
    move: game.roll ? legalMoves(game)[0] : [],
    open: game.open,
    finished,
  };
}
