import type { Syntax } from "../../../formats/syntax.js";

/** Two backslashes open a string that runs to the end of the line, so it is skipped like a comment. */
export const ZIG_SYNTAX: Syntax = { opener: /(\/\/|\\\\)|["']/g };
