// The query language of `fleet --uses`, `check`, the MCP server and the inventory page.
// All that is exported here also runs in a browser: it uses nothing of Node's, and its vocabulary is passed in.
export { type Answer, askerOf, type Context, describeMatch, type Fit, type Match, weakestFit } from "./answer.js";
export type { EndOfLife, EndOfLifeData } from "./end-of-life.js";
export type { Facts } from "./facts.js";
export { parseQuery, type Query, QueryError } from "./parse.js";
export type { Term, Vocabulary } from "./vocabulary.js";
