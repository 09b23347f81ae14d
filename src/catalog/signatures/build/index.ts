import type { Signature } from "../../signature.js";
import { JAVASCRIPT } from "./javascript.js";
import { NATIVE } from "./native.js";

export const BUILD: readonly Signature[] = [...JAVASCRIPT, ...NATIVE];
