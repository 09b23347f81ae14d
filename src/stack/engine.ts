// The part of a scan that is loaded while git lists the files.
export { analyse } from "./analyse.js";
export { buildReport } from "./report.js";
