// The benchmarks' own judgement: a fault here would hide a change, or make a published figure wrong.
import { describe, expect, it } from "vitest";
import { changesBetween } from "../bench/net/changes.js";
import { snapshotOf } from "../bench/net/snapshot.js";
import { isAmong } from "../bench/same-command.js";
import { scan } from "./support.js";

describe("scoring a command", () => {
  it.each([
    ["npm run test", "npm test"],
    ["npm ci", "npm install"],
    ["yarn install --frozen-lockfile", "yarn"],
    ["CI=1 uv run python -m pytest -x tests/", "pytest"],
    ["uv run --group lint tox -e lint", "tox -e lint"],
    ["./mvnw -B verify", "mvn verify"],
    ["./vendor/bin/pest", "pest --parallel"],
    ["cd ./ui/ && yarn build", "(cd ui && yarn && yarn run build)"],
    ["cmake -B build && cmake --build build", "cmake --build build"],
  ])("takes %s for %s", (printed, labelled) => expect(isAmong(printed, [labelled])).toBe(true));

  it.each([
    ["npm run test:e2e", "npm test"],
    ["npm run ci", "npm ci"],
    ["pnpm test", "npm test"],
    ["make deploy", "make"],
    ["npm test", "cd client && npm test"],
    ["cargo build", "cargo build && cargo test"],
  ])("does not take %s for %s", (printed, labelled) => expect(isAmong(printed, [labelled])).toBe(false));
});

describe("the net", () => {
  it("shows a changed command whole, and a changed list by its items", () => {
    const before = "uses   react, vite\n\nlint   make lint\ntest   make test\n";
    const after = "uses   react, vitest\n\ntest   npm test\n";
    expect(changesBetween(before, after)).toEqual([
      { key: "uses", lines: ["- vite, + vitest"] },
      { key: "test", lines: ["make test  ->  npm test"] },
      { key: "lint", lines: ["- make lint"] },
    ]);
    expect(changesBetween(before, before)).toEqual([]);
  });

  it("sees that setup steps changed places", () => {
    expect(changesBetween("setup  a\nsetup  b\n", "setup  b\nsetup  a\n")).toEqual([
      { key: "setup", lines: ["now in this order: b; a"] },
    ]);
  });

  it("keeps hosts out of a snapshot", async () => {
    const setup = [{ kind: "install", command: "pip install -i https://index.example.org/simple tox" }];
    expect(snapshotOf({ ...(await scan({})), setup })).toContain("install: pip install -i https://HOST/simple tox\n");
  });
});
