// The query language of `fleet --uses`, `check`, the MCP server and the inventory page.
// All that is exported here also runs in a browser: it uses nothing of Node's, and its vocabulary is passed in.
export { type Answer, type Context, describeMatch, FITS, type Fit, type Match, prepareQueries } from "./answer.js";
export { dependencyFilter } from "./dependency-names.js";
export type { EndOfLifeData } from "./end-of-life.js";
export type { StatedDependency } from "./facts.js";
export { purlTypeOf } from "./facts.js";
export { parseQuery, type Query, QueryError } from "./parse.js";
export { usesIn } from "./uses.js";
export { type Term, termNamed, type Vocabulary } from "./vocabulary.js";
