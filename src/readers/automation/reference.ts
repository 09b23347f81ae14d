import type { ListedDependency } from "../../base/terms.js";

/** What the one string that names an action or an image says of it. */
export type Reference = Pick<ListedDependency, "name" | "purl" | "declared" | "version">;
