import type { Signature } from "../../signature.js";
import { COMPONENTS } from "./components.js";
import { STYLESHEETS } from "./stylesheets.js";

export const STYLING: readonly Signature[] = [...COMPONENTS, ...STYLESHEETS];
