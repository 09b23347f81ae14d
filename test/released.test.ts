// The files in released/first and released/second are as those releases read and wrote them, for the shops below. Never
// change them: users keep such files, and every later release must open them. brief.test.ts has the first one's block.
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { checkRules, detectStack, diffStacks } from "../src/index.js";
import { fleetIn, rowsOf } from "./fleet-support.js";
import { cli, ids } from "./support.js";

const stored = (name: string) => fs.readFileSync(new URL(`released/${name}`, import.meta.url), "utf8");

const shop = (express: string) =>
  fleetIn({
    "shop/package.json": { name: "shop", dependencies: { express, koa: "3.0.0", pg: "8.11.0" } },
    "shop/.nvmrc": "22\n",
    "shop/old/package.json": { dependencies: { vue: "3.5.0" } },
    "shop/stackprint.json": stored("first/overrides.json"),
    saved: stored("first/fleet.ndjson"),
  });

test("the first release's stackprint.json still corrects, and its report can be compared with today's", async () => {
  const today = await detectStack(`${shop("5.1.0").folder}/shop`);
  expect(ids(today)).toEqual(["express", "postgresql"]);
  const { added, removed, changed, toolchains } = diffStacks(JSON.parse(stored("first/report.json")), today);
  expect([added, removed, toolchains]).toEqual([[], [], undefined]);
  expect(changed).toMatchObject([{ id: "express", from: "4.21.2", to: "5.1.0" }]);
});

test("the first release's fleet answers what it can, and is not recorded for the rest", () => {
  const { fleet } = shop("4.21.2");
  const first = (...args: string[]) => rowsOf(fleet(...args, "--format", "ndjson").stdout)[0];
  const fits = ["express@4", "npm:express", "node<20"].map((query) => first("--from", "saved", "--uses", query).fit);
  expect(fits).toEqual(["sure", "not recorded", "not recorded"]);
  expect(first("shop", "--against", "saved")).toMatchObject({
    status: "unchanged",
    notRecorded: ["toolchains", "services", "dependencies"],
  });
});

describe("the second release", () => {
  const company = () =>
    fleetIn({
      "shop/package.json": { name: "shop", dependencies: { "@acme/ui": "1.2.0", express: "4.21.2", koa: "3.0.0" } },
      "shop/.nvmrc": "22\n",
      "shop/Dockerfile": "FROM debian:11\n",
      "shop/stackprint.json": stored("second/overrides.json"),
      ...Object.fromEntries(
        ["fleet.ndjson", "policy.json", "catalog.json", "end-of-life.json", "brief.md"].map((name) => [
          name,
          stored(`second/${name}`),
        ]),
      ),
    });

  test("its rules, policy, catalogue and dates still hold", async () => {
    const { folder } = company();
    const broken = async (options = {}) =>
      (await checkRules(`${folder}/shop`, options)).violations.map(({ message }) => message);
    expect(await broken()).toEqual(["express 4.21.2 is forbidden"]);
    const [policy, catalog, eolData] = ["policy", "catalog", "end-of-life"].map((name) => `${folder}/${name}.json`);
    expect(await broken({ policy, catalog, eolData, on: "2026-07-01" })).toContain(
      "acme-ui 1.2.0 reached its end of life on 2026-06-30",
    );
  });

  test("its report can be compared with today's, and its brief is replaced in place", async () => {
    const { folder } = company();
    const diff = diffStacks(JSON.parse(stored("second/report.json")), await detectStack(`${folder}/shop`));
    expect(diff).toMatchObject({ added: [], removed: [], changed: [], toolchains: { changed: [] }, unread: [] });
    expect(cli(["brief", "shop", "--write", "brief.md"], { cwd: folder }).status).toBe(0);
    expect(fs.readFileSync(`${folder}/brief.md`, "utf8").match(/^# Ours|stackprint:\w+/g)).toEqual([
      "# Ours",
      "stackprint:begin",
      "stackprint:end",
    ]);
  });

  test("its fleet opens whole, answers what it can, and is not recorded for the rest", () => {
    const { fleet } = company();
    const rows = (...args: string[]) => rowsOf(fleet(...args, "--format", "ndjson").stdout);
    expect(rows("--from", "fleet.ndjson")).toMatchObject(rowsOf(stored("second/fleet.ndjson")));
    const fits = (query: string) =>
      rows("--from", "fleet.ndjson", "--uses", query).map(({ repo, fit }) => `${repo}: ${fit}`);
    expect(fits("express@4")).toEqual(["shop: sure", "broken: not recorded"]);
    expect(fits("pypi:requests")).toEqual([]);
    // It was scanned with --transitive and has no lock file. Base images were no dependencies yet.
    for (const query of ["npm:qs", "docker:debian"])
      expect(fits(query)).toEqual(["shop: not recorded", "broken: not recorded"]);
    expect(rows("shop", "--against", "fleet.ndjson")[0]).toMatchObject({
      status: "unchanged",
      notRecorded: ["actions and base images"],
    });
  });
});
