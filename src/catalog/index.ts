import type { Signature } from "./signature.js";

export const CATALOG: readonly Signature[] = [];
