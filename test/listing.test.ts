import { expect, test } from "vitest";
import { Diagnostics } from "../src/base/diagnostics.js";
import { Listing } from "../src/tree/listing.js";

const PATHS = ["web0.ts", "web/a.d.ts", "web/src/B.TS", "web-old/c.ts", "web.tsx", "api/web/d.mts"];
const listing = new Listing(PATHS, new Diagnostics());
const paths = (files) => files.map(({ path }) => path);

test("the files below a folder are not those of a folder with a longer name", () => {
  expect(paths(listing.below("web"))).toEqual(["web/a.d.ts", "web/src/B.TS"]);
  expect(paths(listing.below("api/web"))).toEqual(["api/web/d.mts"]);
  expect(listing.below("we")).toEqual([]);
  expect(paths(listing.below("."))).toEqual(PATHS.toSorted());
});

test("a star before an extension takes that whole extension, in any letter case", () => {
  expect(paths(listing.find("*.ts"))).toEqual(["web-old/c.ts", "web/a.d.ts", "web/src/B.TS", "web0.ts"]);
  expect(paths(listing.find("*.d.ts"))).toEqual(["web/a.d.ts"]);
});
