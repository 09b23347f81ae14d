import type { Signature } from "../../signature.js";
import { FRAMEWORKS } from "./frameworks.js";
import { FUNCTIONAL } from "./functional.js";
import { ROUTERS } from "./routers.js";
import { TEMPLATES } from "./templates.js";
import { WIDGETS } from "./widgets.js";

export const FRONTEND: readonly Signature[] = [...FRAMEWORKS, ...ROUTERS, ...TEMPLATES, ...WIDGETS, ...FUNCTIONAL];
