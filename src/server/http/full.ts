import type { FastifyInstance } from "fastify";
import { REFUSAL_STATUS } from "../../ledger/refusals.js";
import { wordedRefusal } from "../groups/refusal-text.js";
import type { HasRoom } from "../store/room-gauge.js";

const ADDS = /^(POST|PUT|PATCH)$/;
/** These take something away, shut someone out, or let a player back in to their profile. */
const TAKES_AWAY = /\/(erase|withdraw|undo|keys|profile\/(code|recovery|devices))$/;

/** A full database takes nothing new. Reading and deleting go on. */
export function refuseWhenFull(app: FastifyInstance, hasRoom: HasRoom): void {
  app.addHook("preParsing", async ({ method, routeOptions, headers }, reply) => {
    const { url, bodyLimit } = routeOptions;
    if (!url || !ADDS.test(method) || TAKES_AWAY.test(url)) return;
    // A body past its route's limit is refused as that.
    const length = Number(headers["content-length"]);
    if (await hasRoom({ bytes: length <= bodyLimit ? length : 0 })) return;
    await reply.code(REFUSAL_STATUS["server-full"]).send(wordedRefusal({ code: "server-full" }));
  });
}
