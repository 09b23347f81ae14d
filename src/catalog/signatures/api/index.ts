import type { Signature } from "../../signature.js";
import { CLIENTS } from "./clients.js";
import { GRAPHQL } from "./graphql.js";
import { PROTOCOLS } from "./protocols.js";

export const API: readonly Signature[] = [...GRAPHQL, ...PROTOCOLS, ...CLIENTS];
