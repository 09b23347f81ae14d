import type { Signature } from "../../signature.js";
import { LIBRARIES } from "./libraries.js";
import { PROVIDERS } from "./providers.js";
import { STANDARDS_AND_PERMISSIONS } from "./standards-and-permissions.js";

export const AUTH: readonly Signature[] = [...LIBRARIES, ...PROVIDERS, ...STANDARDS_AND_PERMISSIONS];
