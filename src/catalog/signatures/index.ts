import type { Signature } from "../signature.js";
import { AI } from "./ai/index.js";
import { API } from "./api/index.js";
import { AUTH } from "./auth/index.js";
import { BACKEND } from "./backend/index.js";
import { BUILD } from "./build/index.js";
import { CI } from "./ci.js";
import { CLOUD } from "./cloud.js";
import { CMS } from "./cms.js";
import { CONTAINER } from "./container.js";
import { DATA } from "./data/index.js";
import { DATABASE } from "./database/index.js";
import { DESKTOP } from "./desktop/index.js";
import { DOCS } from "./docs.js";
import { FRONTEND } from "./frontend/index.js";
import { HOSTING } from "./hosting.js";
import { INFRASTRUCTURE } from "./infrastructure/index.js";
import { LANGUAGE } from "./language.js";
import { LIBRARY } from "./library/index.js";
import { LINT } from "./lint/index.js";
import { META_FRAMEWORK } from "./meta-framework.js";
import { MOBILE } from "./mobile.js";
import { MONOREPO } from "./monorepo.js";
import { OBSERVABILITY } from "./observability.js";
import { ORCHESTRATION } from "./orchestration.js";
import { ORM } from "./orm/index.js";
import { QUEUE } from "./queue/index.js";
import { SERVICE } from "./service/index.js";
import { STATE } from "./state.js";
import { STYLING } from "./styling/index.js";
import { TESTING } from "./testing/index.js";

/** In the order of the report: by category, and within one the more telling technology first. */
export const SIGNATURES: readonly Signature[] = [
  ...FRONTEND,
  ...META_FRAMEWORK,
  ...BACKEND,
  ...MOBILE,
  ...DESKTOP,
  ...STYLING,
  ...ORM,
  ...DATABASE,
  ...STATE,
  ...AUTH,
  ...API,
  ...QUEUE,
  ...CMS,
  ...AI,
  ...DATA,
  ...CLOUD,
  ...SERVICE,
  ...OBSERVABILITY,
  ...LIBRARY,
  ...LANGUAGE,
  ...BUILD,
  ...MONOREPO,
  ...TESTING,
  ...LINT,
  ...DOCS,
  ...HOSTING,
  ...ORCHESTRATION,
  ...CONTAINER,
  ...INFRASTRUCTURE,
  ...CI,
];
