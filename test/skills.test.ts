import fs from "node:fs";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { cli, commit, repo, write } from "./support.js";

const NAMES = ["method-language-detect", "shadcn-detection", "tech-stack-detection"];
const own = (file: string) => fs.readFileSync(new URL(`../${file}`, import.meta.url), "utf8");
const shipped = (name: string) => own(`skills/${name}/SKILL.md`);
const outcomes = (stdout: string) => stdout.match(/^\w+/gm);

test.each(NAMES)("%s is in the Agent Skills format, and every command that it shows runs", (name) => {
  const text = shipped(name);
  expect(load(text.split("---\n")[1] ?? "")).toEqual({ name, description: expect.stringMatching(/^.{1,1024}$/) });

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

test("copies the skills, and replaces a changed one only by force", () => {
  const folder = `${repo()}/new/skills`;
  const copied = () => NAMES.map((name) => fs.readFileSync(`${folder}/${name}/SKILL.md`, "utf8"));
  expect(outcomes(cli(["skills", folder]).stdout)).toEqual(["copied", "copied", "copied"]);
  expect(copied()).toEqual(NAMES.map(shipped));

  const withCrlf = shipped("shadcn-detection").replaceAll("\n", "\r\n");
  write(folder, { "method-language-detect/SKILL.md": "mine", "shadcn-detection/SKILL.md": withCrlf });
  const { status, stdout, stderr } = cli(["skills", folder]);
  expect([status, outcomes(stdout), copied()[0]]).toEqual([0, ["kept", "unchanged", "unchanged"], "mine"]);
  expect(stderr).toMatch(/^.*method-language-detect.*--force.*\n$/);

  expect(outcomes(cli(["skills", folder, "--force"]).stdout)).toEqual(["replaced", "unchanged", "unchanged"]);
  expect(copied()[0]).toBe(shipped("method-language-detect"));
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
  expect(JSON.parse(own(".mcp.json"))).toEqual({ mcpServers: { stackprint: { command: name, args: ["mcp"] } } });
  expect(files).toEqual(expect.arrayContaining(["skills", ".claude-plugin", ".mcp.json"]));
});
