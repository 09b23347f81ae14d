import type { Signature } from "../../signature.js";
import { JAVASCRIPT_AND_PYTHON } from "./javascript-and-python.js";
import { OTHER_LANGUAGES } from "./other-languages.js";

export const LINT: readonly Signature[] = [...JAVASCRIPT_AND_PYTHON, ...OTHER_LANGUAGES];
