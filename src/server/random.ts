import { randomInt } from "node:crypto";
import type { RandomWords } from "../rules/box/dice.js";

export const secureRandom: RandomWords = () => randomInt(2 ** 32);
