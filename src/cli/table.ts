// Every command, with its arguments and options. A command's code is loaded only when it is called.
import { run as scan } from "./commands/scan.js";

export interface Option {
  help: string;
  /** What its value is called. A switch has none. */
  value?: string;
  choices?: readonly string[];
  multiple?: true;
  default?: string;
  /** An option that it cannot be used with. */
  conflicts?: string;
}

export interface Command {
  summary: string;
  /** As help shows them: "ID" must be given, "[PATH]" may be, and "[REPO...]" takes the rest. */
  operands: readonly string[];
  options: Readonly<Record<string, Option>>;
  /** `run` takes each operand, then the options under their camel-case names. */
  load(): Promise<{ run(...args: never[]): Promise<void> | void }>;
}

const json: Option = { help: "print JSON" };
const exclude: Option = { value: "GLOB", multiple: true, help: "leave out these files or folders" };
const ref: Option = { value: "REF", help: "read a git revision, with no checkout" };
const SCAN_OPTIONS = { all: { help: "count docs, examples and fixtures too" }, exclude, ref };

const catalog: Option = { value: "FILE", help: "also look for the team's own technologies in this file" };
const END_OF_LIFE_OPTIONS = {
  on: { value: "DATE", help: "judge end of life and exceptions on this day, as YYYY-MM-DD, not today" },
  "eol-data": { value: "FILE", help: "take newer end-of-life dates from this file" },
};

function formats(...choices: string[]): Option {
  return { value: "FORMAT", help: "how to print it", choices, conflicts: "json" };
}

export const COMMANDS: Readonly<Record<string, Command>> = {
  scan: {
    summary: "report the stack (the default command)",
    operands: ["[PATH]"],
    options: { json, ...SCAN_OPTIONS, catalog },
    load: async () => ({ run: scan }),
  },
  explain: {
    summary: "say why: of a technology, a job such as test, setup, ecosystem, or package:FOLDER",
    operands: ["SUBJECT", "[PATH]"],
    options: { json, full: { help: "list all of a technology's evidence" }, ...SCAN_OPTIONS, catalog },
    load: () => import("./commands/explain.js"),
  },
  setup: {
    summary: "write the way from a fresh clone to green tests, as a script or a setup file",
    operands: ["[PATH]"],
    options: {
      format: { value: "FORMAT", help: "what to write", choices: ["sh", "copilot", "devcontainer"], default: "sh" },
      test: { help: "end the script with the tests" },
      output: { value: "FILE", help: "write to a file" },
      exclude,
      ref,
    },
    load: () => import("./commands/setup.js"),
  },
  list: {
    summary: "list the technologies that it knows",
    operands: [],
    options: { json, catalog },
    load: () => import("./commands/list.js"),
  },
  for: {
    summary: "say how to test and lint just these files, and which packages they affect",
    operands: ["[FILE...]"],
    options: {
      json,
      since: { value: "REF", help: "take the files that changed since the merge base, in the work tree too" },
      path: { value: "PATH", help: "the repository's root, if the files are not in a git checkout", default: "." },
    },
    load: () => import("./commands/for.js"),
  },
  graph: {
    summary: "show which package uses which",
    operands: ["[PATH]"],
    options: { json, format: formats("text", "mermaid", "dot", "json"), ...SCAN_OPTIONS },
    load: () => import("./commands/graph.js"),
  },
  deps: {
    summary: "list every dependency, catalogued or not",
    operands: ["[PATH]"],
    options: {
      json,
      format: formats("text", "json", "csv", "cyclonedx"),
      transitive: { help: "also list the dependencies that only lock files list" },
      ...SCAN_OPTIONS,
    },
    load: () => import("./commands/deps.js"),
  },
  check: {
    summary:
      "say whether the repository keeps a team's rules, and exit 1 if not, or if a file that matters cannot be read",
    operands: ["[PATH]"],
    options: {
      json,
      format: formats("text", "json", "markdown", "sarif"),
      policy: { value: "FILE", help: "take the rules from this file, not from stackprint.json" },
      since: { value: "REF", help: "count only what is new since the merge base, by the rules of REF" },
      transitive: { help: "also check the dependencies that only lock files list" },
      ...END_OF_LIFE_OPTIONS,
      ...SCAN_OPTIONS,
      catalog,
    },
    load: () => import("./commands/check.js"),
  },
  lang: {
    summary: "say whether the analysis is in Python, R or both",
    operands: ["[PATH]"],
    options: {
      json,
      off: { help: "skip the scan, and use the saved language if there is one" },
      language: { value: "LANGUAGE", help: "force the answer: python, r or both" },
    },
    load: () => import("./commands/lang.js"),
  },
  shadcn: {
    summary: "say which base the shadcn/ui components are built on",
    operands: ["[PATH]"],
    options: {
      json,
      exclude,
      ref,
      to: { value: "BASE", help: "plan a migration to this base", choices: ["base", "radix", "aria"] },
      probe: {
        help: "ask shadcn's own CLI too. That downloads and runs code, and obeys the project's .npmrc or .yarnrc.yml, so probe only projects that you trust",
        conflicts: "ref",
      },
    },
    load: () => import("./commands/shadcn.js"),
  },
  brief: {
    summary: "print the stack as Markdown for an agent's context",
    operands: ["[PATH]"],
    options: {
      write: { value: "FILE", help: "keep it between two markers in this file, such as AGENTS.md" },
      check: { value: "FILE", help: "exit 1 if the brief in this file is stale", conflicts: "write" },
      catalog,
    },
    load: () => import("./commands/brief.js"),
  },
  diff: {
    summary: "show how the stack changed between revisions (also A...B), or up to the work tree",
    operands: ["BASE", "[HEAD]"],
    options: {
      json,
      path: { value: "PATH", help: "the folder to read", default: "." },
      format: formats("text", "markdown", "json"),
      "exit-code": { help: "exit 1 on any change" },
      catalog,
    },
    load: () => import("./commands/diff.js"),
  },
  fleet: {
    summary: "make an inventory of many checkouts or bare repositories",
    operands: ["[REPO...]"],
    options: {
      format: {
        value: "FORMAT",
        help: "how to print it; by default the extension of --output decides, or else text",
        choices: ["text", "ndjson", "csv", "html"],
      },
      output: { value: "FILE", help: "write to a file" },
      from: { value: "FILE", multiple: true, help: "read saved NDJSON, with no new scan" },
      uses: { value: "QUERY", multiple: true, help: "keep the repositories that fit, such as npm:axios<1.8 or eol" },
      policy: {
        value: "FILE",
        help: "check each against the rules in this file, and exit 1 if one fails",
        conflicts: "against",
      },
      against: { value: "FILE", help: "say what changed since this saved NDJSON" },
      transitive: { help: "also record the dependencies that only lock files list" },
      ...END_OF_LIFE_OPTIONS,
      ...SCAN_OPTIONS,
      catalog,
    },
    load: () => import("./commands/fleet.js"),
  },
  mcp: {
    summary: "serve agents over stdio, inside these folders (by default the current one)",
    operands: ["[ROOT...]"],
    options: {
      probe: { help: "let detect_shadcn download and run shadcn's CLI: only for projects that you trust" },
      catalog,
    },
    load: () => import("./commands/mcp.js"),
  },
  skills: {
    summary: "copy the three agent skills to a folder, such as .claude/skills",
    operands: ["DIR"],
    options: { force: { help: "replace files that differ" } },
    load: () => import("./commands/skills.js"),
  },
};
