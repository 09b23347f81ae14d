import type { Signature } from "../../signature.js";
import { AGENTS } from "./agents.js";
import { MODELS } from "./models.js";
import { PROVIDERS } from "./providers.js";

export const AI: readonly Signature[] = [...PROVIDERS, ...AGENTS, ...MODELS];
