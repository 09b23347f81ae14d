import type { Signature } from "./signature.js";
import { AI } from "./signatures/ai.js";
import { API } from "./signatures/api.js";
import { AUTH } from "./signatures/auth.js";
import { BACKEND } from "./signatures/backend.js";
import { BUILD } from "./signatures/build.js";
import { CI } from "./signatures/ci.js";
import { CLOUD } from "./signatures/cloud.js";
import { CMS } from "./signatures/cms.js";
import { CONTAINER } from "./signatures/container.js";
import { DATA } from "./signatures/data.js";
import { DATABASE } from "./signatures/database.js";
import { DESKTOP } from "./signatures/desktop.js";
import { DOCS } from "./signatures/docs.js";
import { FRONTEND } from "./signatures/frontend.js";
import { HOSTING } from "./signatures/hosting.js";
import { INFRASTRUCTURE } from "./signatures/infrastructure.js";
import { LANGUAGE } from "./signatures/language.js";
import { LIBRARY } from "./signatures/library.js";
import { LINT } from "./signatures/lint.js";
import { META_FRAMEWORK } from "./signatures/meta-framework.js";
import { MOBILE } from "./signatures/mobile.js";
import { MONOREPO } from "./signatures/monorepo.js";
import { OBSERVABILITY } from "./signatures/observability.js";
import { ORCHESTRATION } from "./signatures/orchestration.js";
import { ORM } from "./signatures/orm.js";
import { QUEUE } from "./signatures/queue.js";
import { SERVICE } from "./signatures/service.js";
import { STATE } from "./signatures/state.js";
import { STYLING } from "./signatures/styling.js";
import { TESTING } from "./signatures/testing.js";

/** In the order of the report: by category, and within one the more telling technology first. */
export const CATALOG: readonly Signature[] = [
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
