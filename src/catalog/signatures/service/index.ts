import type { Signature } from "../../signature.js";
import { MESSAGES } from "./messages.js";
import { PAYMENTS } from "./payments.js";
import { PRODUCT } from "./product.js";

export const SERVICE: readonly Signature[] = [...PAYMENTS, ...MESSAGES, ...PRODUCT];
