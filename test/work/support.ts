// Small repositories in memory, and the commands that they give.
import { takeInventory } from "../../src/decisions/kinds/index.js";
import { answerForFiles } from "../../src/questions/for/answer.js";
import { Files } from "../../src/tree/files.js";
import { openMemoryTree } from "../../src/tree/memory.js";
import { scanMemory } from "../properties.js";

type Contents = Record<string, string | object>;

const asText = (contents: Contents) =>
  Object.fromEntries(
    Object.entries(contents).map(([path, content]) => [
      path,
      typeof content === "string" ? content : JSON.stringify(content, null, 2),
    ]),
  );

export const report = (contents: Contents) => scanMemory(asText(contents));

export const commands = async (contents: Contents) => (await report(contents)).commands;

export const setup = async (contents: Contents) => (await report(contents)).setup?.map(({ command }) => command);

export const task = async (contents: Contents, job: string) =>
  (await report(contents)).tasks?.find((found) => found.job === job);

export const answerFor = async (contents: Contents, ...paths: string[]) =>
  answerForFiles(await takeInventory(new Files(openMemoryTree(asText(contents)))), paths);

export const scripts = (named: Record<string, string>, more: object = {}) => ({
  "package.json": { name: "app", scripts: named, ...more },
});

export const WORKFLOW = ".github/workflows/ci.yml";

/** A workflow for pull requests. Its first step is on line 6, and `more` holds further keys of the job. */
export const ci = (steps: string[], more = "") => ({
  [WORKFLOW]: `on: [pull_request]\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n${steps
    .map((step) => `      - run: ${JSON.stringify(step)}\n`)
    .join("")}${more}`,
});

export const GO = {
  "go.mod": "module example.com/ferry\n\ngo 1.24\n",
  "ferry.go": "package ferry\n",
  "ferry_test.go": "package ferry\n",
};

export const CRATE = {
  "Cargo.toml": '[package]\nname = "ferry"\n',
  "src/main.rs": "fn main() {}\n#[test]\nfn sails() {}\n",
};

export const uvProject = (...tools: string[]) => ({
  "pyproject.toml": `[project]\nname = "ferry"\n[dependency-groups]\ndev = ${JSON.stringify(tools)}\n`,
  "uv.lock": "version = 1\n",
  "ferry/__init__.py": "",
  "ferry/test_fares.py": "",
});
