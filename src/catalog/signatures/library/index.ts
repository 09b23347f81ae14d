import type { Signature } from "../../signature.js";
import { APPLICATIONS } from "./applications.js";
import { BLOCKCHAIN } from "./blockchain.js";
import { COMMAND_LINE } from "./command-line.js";
import { EMBEDDED } from "./embedded.js";
import { FUNCTIONAL } from "./functional.js";
import { HTTP_CLIENTS } from "./http-clients.js";
import { JAVASCRIPT } from "./javascript.js";
import { MOBILE } from "./mobile.js";
import { NATIVE } from "./native.js";

export const LIBRARY: readonly Signature[] = [
  ...JAVASCRIPT,
  ...COMMAND_LINE,
  ...APPLICATIONS,
  ...NATIVE,
  ...EMBEDDED,
  ...BLOCKCHAIN,
  ...FUNCTIONAL,
  ...MOBILE,
  ...HTTP_CLIENTS,
];
