import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { cli, commit, repo, write } from "./support.js";

const NAMES = ["method-language-detect", "shadcn-detection", "tech-stack-detection"];
const own = (file: string) => fs.readFileSync(new URL(`../${file}`, import.meta.url), "utf8");
const shipped = (name: string) => own(`skills/${name}/SKILL.md`);
const FILES = (fs.readdirSync("skills", { recursive: true }) as string[]).filter((file) => file.endsWith(".md")).sort();
const outcomes = (stdout: string) => stdout.match(/^\w+/gm);

test.each(NAMES)("%s is in the Agent Skills format, and every command that it shows runs", (name) => {
  const text = shipped(name);
  expect(load(text.split("---\n")[1] ?? "")).toEqual({
    name,
    description: expect.stringMatching(/^.{1,1024}$/),
    ...(name === "method-language-detect" && { "argument-hint": "[--off]" }),
  });
  const linked = new Set([...text.matchAll(/\]\(references\/(.+?)\)/g)].map(([, file]) => file));
  expect([...linked].sort()).toEqual(fs.readdirSync(`skills/${name}/references`).sort());
  const tools = text.match(/(?<=`)(?:detect|commands|diff|explain)_\w+/g) ?? [];
  expect(tools).not.toEqual([]);
  for (const tool of tools) expect(own("src/mcp/tools.ts")).toContain(`name: "${tool}"`);

  const cwd = commit(
    repo({ "package.json": { dependencies: { react: "19.2.0" } }, "requirements.txt": "pandas\n", "a.py": "" }),
  );
  const commands = [...text.matchAll(/^```sh\n([^`]+)\n```/gm)].flatMap(([, lines = ""]) => lines.split("\n"));
  const printed = commands.map((command) => {
    const [program, ...args] = command.split(" ");
    const { status, stdout } = cli(args, { cwd });
    expect([program, status, stdout]).toEqual(["stackprint", 0, expect.stringMatching(/\w/)]);
    return stdout;
  });
  expect(printed).not.toEqual([]);
  for (const [, shown] of text.matchAll(/^```text\n([^`]+)```/gm)) expect(printed).toContain(shown);
});

test("the references' tables are the code's (npm run docs writes them)", { timeout: 60_000 }, () => {
  const folder = repo();
  execFileSync(process.execPath, ["scripts/skill-references.js", folder]);
  for (const file of FILES.filter((name) => name.includes("references"))) {
    expect(own(`skills/${file}`)).toBe(fs.readFileSync(path.join(folder, file), "utf8"));
  }
});

test("copies the skills with their references, and replaces a changed file only by force", () => {
  const folder = `${repo()}/new/skills`;
  const copied = () => FILES.map((file) => fs.readFileSync(path.join(folder, file), "utf8"));
  const originals = FILES.map((file) => own(`skills/${file}`));
  const others = FILES.slice(1).map(() => "unchanged");
  expect(outcomes(cli(["skills", folder]).stdout)).toEqual(FILES.map(() => "copied"));
  expect(copied()).toEqual(originals);

  const withCrlf = shipped("shadcn-detection").replaceAll("\n", "\r\n");
  write(folder, { "method-language-detect/SKILL.md": "mine", "shadcn-detection/SKILL.md": withCrlf });
  const { status, stdout, stderr } = cli(["skills", folder]);
  expect([status, outcomes(stdout), copied()[0]]).toEqual([0, ["kept", ...others], "mine"]);
  expect(stderr).toMatch(/^.*method-language-detect.*--force.*\n$/);

  expect(outcomes(cli(["skills", folder, "--force"]).stdout)).toEqual(["replaced", ...others]);
  expect(copied()[0]).toBe(originals[0]);
});

test("refuses a folder that it cannot write in", () => {
  expect(cli(["skills", "file"], { cwd: repo({ file: "" }) })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^stackprint: cannot write file.*\n$/),
  });
});

test("the package is a Claude Code plugin", () => {
  const { name, version, files } = JSON.parse(own("package.json"));
  expect(JSON.parse(own(".claude-plugin/plugin.json"))).toMatchObject({ name, version });
  expect(JSON.parse(own(".claude-plugin/marketplace.json")).plugins).toMatchObject([{ name, source: "./" }]);
  expect(files).toEqual(expect.arrayContaining(["skills", "scripts/plugin.js", ".claude-plugin", ".mcp.json"]));
});

test("the plugin starts its server from its own folder, for the project, with only Node.js on PATH", async () => {
  const { command, args } = JSON.parse(own(".mcp.json")).mcpServers.stackprint;
  const env = {
    PATH: path.dirname(process.execPath),
    CLAUDE_PROJECT_DIR: repo({ "go.mod": "module example.com/a\n" }),
  };
  const expanded = args.map((arg: string) => arg.replace("${CLAUDE_PLUGIN_ROOT}", process.cwd()));
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args: expanded, env, cwd: repo() }));
  const { structuredContent } = await client.callTool({ name: "detect_stack", arguments: {} });
  await client.close();
  expect(structuredContent).toMatchObject({ ecosystem: "Go" });
});

test("a plugin that is not built builds itself, or says in one line what to run", () => {
  function start(build: string) {
    const launcher = own("scripts/plugin.js");
    const root = repo({ "package.json": { type: "module" }, "scripts/plugin.js": launcher, "scripts/build.js": build });
    const { status, stdout, stderr } = spawnSync(process.execPath, [`${root}/scripts/plugin.js`], { encoding: "utf8" });
    return [status, stdout, stderr, fs.readdirSync(root).sort()];
  }
  const build = `import fs from "node:fs";
    fs.mkdirSync(process.argv[2]);
    fs.writeFileSync(process.argv[2] + "/cli.cjs", "console.log('started')");`;
  expect(start(build)).toEqual([0, "started\n", "", ["dist", "package.json", "scripts"]]);
  expect(start(`${build} process.exit(1);`)).toEqual([
    2,
    "",
    expect.stringMatching(/^stackprint: not built yet: run "npm ci" in .+\n$/),
    ["package.json", "scripts"],
  ]);
});
