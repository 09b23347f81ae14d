// The files in released/ are as release 0.1.0 read and wrote them, for the shop below. Never change them: users keep
// such files, and every later release must open them. brief.test.ts has that release's block.
import fs from "node:fs";
import { expect, test } from "vitest";
import { detectStack, diffStacks } from "../src/index.js";
import { fleetIn, rowsOf } from "./fleet-support.js";
import { ids } from "./support.js";

const stored = (name: string) => fs.readFileSync(new URL(`released/${name}`, import.meta.url), "utf8");

const shop = (express: string) =>
  fleetIn({
    "shop/package.json": { name: "shop", dependencies: { express, koa: "3.0.0", pg: "8.11.0" } },
    "shop/.nvmrc": "22\n",
    "shop/old/package.json": { dependencies: { vue: "3.5.0" } },
    "shop/stackprint.json": stored("overrides.json"),
    saved: stored("fleet.ndjson"),
  });

test("its stackprint.json still corrects, and its report can be compared with today's", async () => {
  const today = await detectStack(`${shop("5.1.0").folder}/shop`);
  expect(ids(today)).toEqual(["express", "postgresql"]);
  const { added, removed, changed, toolchains } = diffStacks(JSON.parse(stored("report.json")), today);
  expect([added, removed, toolchains]).toEqual([[], [], undefined]);
  expect(changed).toMatchObject([{ id: "express", from: "4.21.2", to: "5.1.0" }]);
});

test("its fleet answers what it can, and is not recorded for the rest", () => {
  const { fleet } = shop("4.21.2");
  const first = (...args: string[]) => rowsOf(fleet(...args, "--format", "ndjson").stdout)[0];
  const fits = ["express@4", "npm:express", "node<20"].map((query) => first("--from", "saved", "--uses", query).fit);
  expect(fits).toEqual(["sure", "not recorded", "not recorded"]);
  expect(first("shop", "--against", "saved")).toMatchObject({
    status: "unchanged",
    notRecorded: ["toolchains", "services", "dependencies"],
  });
});
