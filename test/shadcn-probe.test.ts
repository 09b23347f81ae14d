// The runner is a stand-in on PATH: nothing is downloaded.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { detectShadcn } from "../src/index.js";
import { app, ask, BASE, config, faults, outcome, RADIX } from "./shadcn-support.js";
import { CLI, cli, commit, git, repo, write } from "./support.js";

const PROBE = { probe: true };

/** Puts a script on PATH under a runner's name. Returns the lines that it has logged: first, its arguments. */
function standIn(script: string, name = "npx") {
  const bin = repo({ log: "" });
  const log = path.join(bin, "log");
  fs.writeFileSync(path.join(bin, name), `#!/bin/sh\nLOG='${log}'\necho "$@" >>"$LOG"\n${script}\n`, { mode: 0o755 });
  vi.stubEnv("PATH", `${bin}${path.delimiter}${process.env.PATH}`);
  return () => fs.readFileSync(log, "utf8").split("\n").slice(0, -1);
}

const says = (style: string, base: string, more = {}) =>
  `echo '${JSON.stringify({ config: { style, base }, ...more })}'`;

/** A runner whose child outlives it unless it is killed too. The child notes each moment that it is alive. */
const HANGS = '(while :; do echo alive >>"$LOG"; sleep 0.05; done) & wait';

const pause = () => new Promise((resolve) => setTimeout(resolve, 300));

async function expectStopped(log: () => string[]) {
  await pause();
  const { length } = log();
  await pause();
  expect(log()).toHaveLength(length);
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe.skipIf(process.platform === "win32")("the probe", { timeout: 30_000 }, () => {
  test("takes the style's place, through the project's runner and in its folder", async () => {
    const links = { docs: "https://example.com/docs", ui: "https://me:secret@example.com/ui" };
    const answer = says("base-nova", "base", { components: ["tabs", "button"], links });
    const log = standIn(`pwd >>"$LOG"; echo "Progress: resolved {3}"; ${answer}; echo Done`, "pnpm");
    const folder = repo(app("custom", [], { "pnpm-lock.yaml": "" }));
    const report = await detectShadcn(folder, PROBE);
    expect(log()).toEqual(["dlx shadcn@latest info --json", folder]);
    expect([...outcome(report), report.configuredBase, report.diagnostics]).toEqual(["base", 20, 0, 0, "base", []]);
    expect(report.probe).toEqual({ style: "base-nova", components: ["button", "tabs"], links: { docs: links.docs } });
  });

  test.each([
    ["finds a mix", "aria-nova", "aria", RADIX, ["mixed", 0, 25, 20]],
    ["leaves a stale legacy style out", "new-york", "radix", BASE, ["base", 25, 0, 0]],
    ["takes no unknown style for Radix", "custom", "radix", "", ["none", 0, 0, 0]],
  ])("with the scan, %s", async (_, style, base, source, expected) => {
    standIn(says(style, base));
    expect(outcome(await ask(app(style, [], { "a.tsx": source }), PROBE))).toEqual(expected);
  });

  test("runs once for each content of components.json", async () => {
    const log = standIn(says("base-nova", "base"));
    const folder = repo(app("base-nova", []));
    await Promise.all([detectShadcn(folder, PROBE), detectShadcn(folder, PROBE)]);
    await detectShadcn(folder, PROBE);
    expect(log()).toHaveLength(1);
    await detectShadcn(write(folder, { "components.json": config("base-vega") }), PROBE);
    expect(log()).toHaveLength(2);
  });

  test("does not run unasked, without a components.json, or on a revision", async () => {
    const log = standIn(says("base-nova", "base"));
    const folder = commit(repo(app("base-nova", [])));
    const bare = repo();
    git(bare, "clone", "--quiet", "--bare", folder, ".");
    await detectShadcn(folder);
    await ask(app(null, []), PROBE);
    for (const report of [await detectShadcn(folder, { ...PROBE, ref: "HEAD" }), await detectShadcn(bare, PROBE)]) {
      expect(faults(report)).toEqual([["probe-failed", "components.json"]]);
    }
    expect(cli(["shadcn", folder, "--probe", "--ref", "HEAD"]).status).toBe(2);
    expect(log()).toEqual([]);
  });

  test.each([
    ["echo token=secret; exit 1", "exited with code 1"],
    ["echo token=secret", "printed no JSON"],
    [`echo '{"config":null}'`, "reported no base"],
    ["kill -9 $$", "was ended by SIGKILL"],
    ["yes", "printed more than the limit of 1 MiB"],
  ])("fails on `%s`, and is tried again next time", async (script, cause) => {
    const log = standIn(script);
    const folder = repo(app("aria-nova", []));
    const { verdict, probe, diagnostics } = await detectShadcn(folder, PROBE);
    const message = `\`npx shadcn@latest info --json\` ${cause}; the files alone were read`;
    expect([verdict, probe, diagnostics]).toEqual([
      "aria",
      undefined,
      [{ code: "probe-failed", file: "components.json", message }],
    ]);
    await detectShadcn(folder, PROBE);
    expect(log()).toHaveLength(2);
  });

  test("names a runner that is missing", async () => {
    vi.stubEnv("PATH", repo());
    expect((await ask(app("aria-nova", []), PROBE)).diagnostics[0]?.message).toContain("npx is not on PATH");
  });

  test("ends the whole process tree at the time limit", async () => {
    const log = standIn(HANGS);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const report = ask(app("aria-nova", []), PROBE);
    await vi.waitUntil(() => log().includes("alive"), 10_000);
    vi.advanceTimersByTime(30_000);
    expect((await report).diagnostics[0]?.message).toContain("within the limit of 30 seconds");
    vi.useRealTimers();
    await expectStopped(log);
  });

  test("ends it on Ctrl-C too", async () => {
    const log = standIn(HANGS);
    const child = spawn(process.execPath, [CLI, "shadcn", repo(app("aria-nova", [])), "--probe"]);
    await vi.waitUntil(() => log().includes("alive"), 10_000);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    await expectStopped(log);
  });
});

test("the help says to probe only what you trust", () => {
  expect(cli(["shadcn", "--help"]).stdout.replace(/\s+/g, " ")).toContain("probe only projects that you trust");
});
