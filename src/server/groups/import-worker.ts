// Each import has a thread of its own, which is given the parts of its file in order.
import { ArchiveReader } from "../../group/archive-reader.js";
import { HEAVIEST_GROUP } from "../limits.js";

const reader = new ArchiveReader(HEAVIEST_GROUP);

export default function read([bytes, isLast]: [Uint8Array, boolean]): unknown {
  return [reader.read(bytes, isLast), reader.weight];
}
