// `npm run test:quick`: the tests of what a scan decides. It leaves out each ecosystem's parsers, the browser, packing,
// and the tests that start many processes.
import { defineConfig } from "vitest/config";
import all from "./vitest.config.js";

const include = [
  "test/reports/*.test.ts",
  "test/work/*.test.ts",
  "test/catalog/{examples,near-misses}.test.ts",
  "test/{kinds,reasons*,product,ci,query,shadcn}.test.ts",
];

// These files change nothing global, so they can share one loading of the source.
export default defineConfig({ test: { ...all.test, include, isolate: false } });
