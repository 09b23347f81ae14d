import fs from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { detectLanguage, detectShadcn, detectStack } from "../src/index.js";
import { listedOutput } from "../src/mcp/listed-schema.js";
import { CLI, type Contents, cli, commit, repo, write } from "./support.js";

const APP = { "package.json": { dependencies: { express: "5.1.0" } }, "a.js": 'require("express");\n' };
const posix = test.skipIf(process.platform === "win32");

/** The client checks each answer against the output schema that the server listed. */
async function connect(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", ...args], ...options }),
  );
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  async function call(name: string, input: Record<string, unknown> = {}) {
    const { isError, structuredContent, content } = await client.callTool({ name, arguments: input });
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    if (isError) throw new Error(text);
    expect(JSON.parse(text)).toEqual(structuredContent);
    return JSON.parse(text);
  }
  return { tools, call };
}

test("lists seven read-only tools, each with a path and an output schema", async () => {
  const { tools } = await connect([repo()]);
  const names = [
    "detect_stack",
    "commands_for_files",
    "find_dependencies",
    "detect_language",
    "detect_shadcn",
    "explain_technology",
    "diff_stack",
  ];
  expect(tools).toMatchObject(
    names.map((name) => ({
      name,
      annotations: { readOnlyHint: true, openWorldHint: false },
      inputSchema: { properties: { path: { type: "string" } } },
      outputSchema: { type: "object" },
    })),
  );
});

test("the list of tools, which an agent loads in every conversation, has under 12,000 characters", async () => {
  const { tools } = await connect([repo()]);
  expect(JSON.stringify({ tools }).length).toBeLessThan(12_000);
});

test("a tool with two kinds of answer lists the fields of both, and checks the whole of either", async () => {
  const technology = z.object({ version: z.literal(1), evidence: z.array(z.object({ file: z.string() })) });
  const decision = z.object({ version: z.literal(1), value: z.enum(["main", "docs"]) });
  const { jsonSchema, validate } = listedOutput([technology, decision])["~standard"];
  expect(jsonSchema.output({ target: "draft-2020-12" })).toEqual({
    type: "object",
    properties: { version: { type: "number" }, evidence: { type: "array" }, value: { enum: ["main", "docs"] } },
    required: ["version"],
  });
  expect((await validate({ version: 1, value: "main" })).issues).toBeUndefined();
  expect((await validate({ version: 1, evidence: [{ file: 7 }] })).issues).toHaveLength(1);
});

test("the default answer names the frameworks' roles and the tools, and marks what is not sure", async () => {
  const cwd = repo({ "package.json": { dependencies: { vue: "^3.5.0" }, devDependencies: { vite: "6", jest: "29" } } });
  const { frameworks, buildTools, testingTools } = await (await connect([cwd])).call("detect_stack");
  expect({ frameworks, buildTools, testingTools }).toEqual({
    frameworks: [{ name: "Vue", role: "FRONTEND", version: "3.5.0", versionKind: "minimum", confidence: "MEDIUM" }],
    buildTools: ["Vite"],
    testingTools: ["Jest"],
  });
});

test("each tool answers, for the current folder by default", async () => {
  const cwd = write(commit(repo({ "package.json": {} })), APP);
  const { call } = await connect([], { cwd });
  const express = { id: "express", name: "Express", version: "5.1.0" };
  expect(await call("detect_stack")).toEqual({
    schemaVersion: 1,
    ecosystem: "Node.js",
    packageManager: "npm",
    isMonorepo: false,
    confidence: "MEDIUM",
    frameworks: [{ name: "Express", role: "BACKEND", version: "5.1.0" }],
    buildTools: [],
    testingTools: [],
    toolchains: [],
    prerequisites: (await detectStack(cwd)).prerequisites,
    setup: [{ kind: "install", command: "npm install", file: "package.json" }],
    commands: { install: "npm install", add: "npm install" },
    tasks: [],
    technologies: [express],
    packages: [{ path: ".", kind: "main", ecosystem: "Node.js", frameworks: ["express"] }],
    conventions: [],
    diagnostics: [],
    more: expect.stringContaining("detail: true"),
  });
  expect(await call("detect_stack", { detail: true })).toEqual(await detectStack(cwd));
  expect((await call("detect_stack", { section: "tasks" })).tasks).toEqual((await detectStack(cwd)).tasks);
  expect((await call("commands_for_files", { since: "HEAD" })).files.map(({ path }) => path)).toEqual([
    "a.js",
    "package.json",
  ]);
  expect((await call("commands_for_files", { files: [`${cwd}/a.js`] })).files).toEqual([
    { path: "a.js", package: ".", commands: {} },
  ]);
  await expect(call("commands_for_files", { files: ["../out.js"] })).rejects.toThrow("outside");
  expect(await call("detect_language")).toEqual(await detectLanguage(cwd));
  expect(await call("detect_shadcn")).toEqual(await detectShadcn(cwd));
  expect(await call("explain_technology", { id: "Express" })).toMatchObject({ ...express, reported: true });
  expect((await call("diff_stack", { base: "HEAD" })).added).toEqual([express]);
  expect((await call("diff_stack", { base: "HEAD", detail: true })).added[0].evidence).toHaveLength(2);
});

posix("stays inside its roots", async () => {
  const top = commit(repo({ "a/sub/go.mod": "module a\n", "a-secret/go.mod": "module s\n", "b/go.mod": "module b\n" }));
  fs.symlinkSync("../a-secret", `${top}/a/out`);
  fs.symlinkSync("sub", `${top}/a/in`);
  fs.symlinkSync("b", `${top}/b-link`);
  const { tools, call } = await connect([`${top}/a`, `${top}/b-link`]);
  for (const path of [".", "sub", "in", "sub/..", "../b", `${top}/b-link`]) {
    expect((await call("detect_stack", { path })).ecosystem).toBe("Go");
  }
  const needs: Record<string, object> = {
    explain_technology: { id: "gin" },
    diff_stack: { base: "HEAD" },
    find_dependencies: { query: "gin" },
  };
  for (const { name } of tools) {
    for (const path of ["..", "../a-secret", `${top}/a-secret`, "out", "out/missing", "sub/../..", "a\0b"]) {
      await expect(call(name, { ...needs[name], path })).rejects.toThrow("outside the server's roots");
    }
  }
  await expect(call("diff_stack", { base: "HEAD:a-secret" })).rejects.toThrow("colon");
});

test("a failed call is a tool error, and the server lives on", async () => {
  const { call } = await connect([commit(repo({ ...APP, "bad/stackprint.json": "[", "web/package.json": "{" }))]);
  const failures: [string, Record<string, unknown>, string][] = [
    ["detect_stack", { path: "missing" }, "does not exist"],
    ["detect_stack", { path: "a.js" }, "not a folder"],
    ["detect_stack", { path: 7 }, "path"],
    ["detect_stack", { folder: "web" }, "folder"],
    ["detect_stack", { path: "bad" }, "stackprint.json"],
    ["explain_technology", { id: "__proto__x" }, "unknown technology"],
    ["explain_technology", {}, "id"],
    ["diff_stack", { base: "--output=x" }, "no such revision"],
    ["diff_stack", { base: "a\0b" }, "base"],
  ];
  await Promise.all(failures.map(([name, input, cause]) => expect(call(name, input)).rejects.toThrow(cause)));
  expect(await call("detect_stack")).toMatchObject({
    technologies: [{ id: "express" }],
    diagnostics: [{ code: "invalid-file", file: "web/package.json" }],
  });
});

test("default answers stay short for 3,000 packages, and say what they leave out", async () => {
  const folder = commit(
    repo({ "package.json": { workspaces: ["packages/*"] }, "components.json": { style: "base-nova" } }),
  );
  const contents: Contents = {};
  for (let i = 0; i < 3000; i++) {
    const base = i % 2 ? "radix-ui" : "@base-ui/react";
    contents[`packages/p${i}/package.json`] = { dependencies: { react: `19.0.${i}`, [base]: "1.0.0" } };
    if (i < 100) contents[`packages/p${i}/a.tsx`] = `import { Dialog } from "${base}";\n`;
  }
  const { call } = await connect([write(folder, contents)]);
  const stack = await call("detect_stack");
  const diff = await call("diff_stack", { base: "HEAD" });
  for (const answer of [stack, diff, await call("detect_shadcn"), await call("explain_technology", { id: "react" })]) {
    expect(JSON.stringify(answer).length).toBeLessThan(6000);
    expect(answer.more).toContain("detail: true");
  }
  expect(stack.technologies).toContainEqual(expect.objectContaining({ id: "react" }));
  expect(stack.packages.length + stack.omitted.packages).toBe(3001);
  expect(diff.packages.added.length + diff.omitted["packages.added"]).toBe(3000);
  // This may take longer than a clean-up hook is given.
  fs.rmSync(`${folder}/packages`, { recursive: true });
}, 180_000);

posix("probes only if started with --probe", async () => {
  const answer = JSON.stringify({ config: { style: "aria-nova", base: "aria" }, components: [], links: {} });
  const bin = repo({ npx: `#!/bin/sh\necho '${answer}'\n` });
  fs.chmodSync(`${bin}/npx`, 0o755);
  const env = { PATH: bin + path.delimiter + process.env.PATH };
  const folder = repo({ "package.json": {}, "components.json": { style: "base-nova" } });

  const plain = await connect([folder], { env });
  expect((await plain.call("detect_shadcn")).configuredBase).toBe("base");
  await expect(plain.call("detect_shadcn", { probe: true })).rejects.toThrow("probe");
  const probing = await connect([folder, "--probe"], { env });
  expect((await probing.call("detect_shadcn")).configuredBase).toBe("aria");
});

test("refuses a missing root, and ends with its input whatever that holds", () => {
  expect(cli(["mcp", "missing"])).toEqual({ status: 2, stdout: "", stderr: "stackprint: no such folder: missing\n" });
  const { status, stdout } = cli(["mcp", repo()], { input: "not json\n{}" });
  expect([status, stdout.match(/(?<="code":)-\d+/g)]).toEqual([0, ["-32700", "-32600"]]);
});

test("find_dependencies says where a query fits, also for the technologies of --catalog", async () => {
  const technologies = [{ id: "ours", name: "Ours", category: "api", packages: { npm: ["@acme/api"] } }];
  const cwd = repo({ "package.json": { dependencies: { "@acme/api": "^1.6.0" } }, "ours.json": { technologies } });
  const { call } = await connect(["--catalog", "ours.json"], { cwd });
  const place = { version: "1.6.0", versionKind: "minimum", file: "package.json", line: 3 };
  expect(await call("find_dependencies", { query: "npm:@acme/*<1.8" })).toMatchObject({
    fit: "possible",
    matches: [],
    possible: [{ name: "@acme/api", ...place }],
  });
  expect(await call("find_dependencies", { query: "ours@1" })).toMatchObject({ fit: "sure", matches: [place] });
  await expect(call("find_dependencies", { query: "raect" })).rejects.toThrow('did you mean "react"?');
});
