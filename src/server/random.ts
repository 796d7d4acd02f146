import { randomInt } from "node:crypto";
import type { RandomWords } from "../rules/dice.js";

export const secureRandom: RandomWords = () => randomInt(2 ** 32);
