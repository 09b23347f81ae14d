import type { Signature } from "../signature.js";
import { AI } from "./ai.js";
import { API } from "./api.js";
import { AUTH } from "./auth.js";
import { BACKEND } from "./backend.js";
import { BUILD } from "./build.js";
import { CI } from "./ci.js";
import { CLOUD } from "./cloud.js";
import { CMS } from "./cms.js";
import { CONTAINER } from "./container.js";
import { DATA } from "./data.js";
import { DATABASE } from "./database.js";
import { DESKTOP } from "./desktop.js";
import { DOCS } from "./docs.js";
import { FRONTEND } from "./frontend.js";
import { HOSTING } from "./hosting.js";
import { INFRASTRUCTURE } from "./infrastructure.js";
import { LANGUAGE } from "./language.js";
import { LIBRARY } from "./library.js";
import { LINT } from "./lint.js";
import { META_FRAMEWORK } from "./meta-framework.js";
import { MOBILE } from "./mobile.js";
import { MONOREPO } from "./monorepo.js";
import { OBSERVABILITY } from "./observability.js";
import { ORCHESTRATION } from "./orchestration.js";
import { ORM } from "./orm.js";
import { QUEUE } from "./queue.js";
import { SERVICE } from "./service.js";
import { STATE } from "./state.js";
import { STYLING } from "./styling.js";
import { TESTING } from "./testing.js";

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
