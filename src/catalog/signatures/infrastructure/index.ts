import type { Signature } from "../../signature.js";
import { CLUSTERS } from "./clusters.js";
import { PROVISIONING } from "./provisioning.js";
import { SERVING } from "./serving.js";

export const INFRASTRUCTURE: readonly Signature[] = [...PROVISIONING, ...CLUSTERS, ...SERVING];
