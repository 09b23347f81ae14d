import type { Signature } from "../../signature.js";
import { ANALYTICS } from "./analytics.js";
import { DISTRIBUTED } from "./distributed.js";
import { DOCUMENTS_AND_CACHES } from "./documents-and-caches.js";
import { EMBEDDED } from "./embedded.js";
import { HOSTED } from "./hosted.js";
import { MYSQL_AND_SQLITE } from "./mysql-and-sqlite.js";
import { POSTGRESQL } from "./postgresql.js";
import { RELATIONAL } from "./relational.js";
import { SEARCH } from "./search.js";

export const DATABASE: readonly Signature[] = [
  ...POSTGRESQL,
  ...MYSQL_AND_SQLITE,
  ...RELATIONAL,
  ...DOCUMENTS_AND_CACHES,
  ...DISTRIBUTED,
  ...ANALYTICS,
  ...SEARCH,
  ...EMBEDDED,
  ...HOSTED,
];
