import * as z from "zod";
import { UsageError } from "../base/errors.js";
import { diffRevisions } from "../questions/diff/revisions.js";
import { type DecisionExplanation, explainDecision, isDecisionSubject } from "../questions/explain/decision.js";
import { type Explanation, explain } from "../questions/explain/index.js";
import { decisionSchema, explanationSchema } from "../questions/explain/schema.js";
import { askForFiles } from "../questions/for/index.js";
import { fileCommandsSchema } from "../questions/for/schema.js";
import { detectLanguage } from "../questions/lang/index.js";
import { languageSchema } from "../questions/lang/schema.js";
import { findUses } from "../questions/query/find.js";
import { answerShape } from "../questions/query/schema.js";
import { detectShadcn } from "../questions/shadcn/index.js";
import { baseSchema, shadcnSchema } from "../questions/shadcn/schema.js";
import { detectStack } from "../questions/stack/index.js";
import { diagnosticSchema } from "../questions/stack/schema.js";
import { pathsFrom } from "../tree/locate.js";
import { compactDiff, compactStack, diffAnswer, SECTIONS, stackAnswer } from "./compact.js";
import { defineTool } from "./tool.js";

const all = z.boolean().optional().describe("Count docs, examples and fixtures too");

// To git, "HEAD:folder" is a tree, and that folder could lie outside the roots.
const revision = z.string().regex(/^[^:\0]+$/, "must name a branch, tag or commit, with no colon");

export const TOOLS = [
  defineTool({
    name: "detect_stack",
    title: "Detect the stack",
    description:
      "What a repository or package is built with: manager, frameworks by role, tools, versions, toolchains, setup, and " +
      "the commands that build and test it. Where left out, confidence is HIGH and scope is product. Call it before working in unfamiliar " +
      "code, and reuse the answer until a manifest changes.",
    input: {
      all,
      section: z.enum(SECTIONS).optional().describe("Give this part of the report whole, with its evidence"),
    },
    output: stackAnswer,
    ask: (folder, { all }, { catalog }) => detectStack(folder, { all, catalog }),
    compact: (report, { section }) => compactStack(report, section),
    asksForPart: ({ section }) => section !== undefined,
  }),
  defineTool({
    name: "commands_for_files",
    title: "Commands for changed files",
    description:
      "For each file: the package that owns it, and the commands that test, lint and format just it; and the packages " +
      "that a change affects. Commands are run from `path`, which should be the repository's root. Call it after an edit.",
    input: {
      files: z.array(z.string()).optional().describe("Files or folders, existing or not: absolute, or from `path`"),
      since: revision.optional().describe("Take the files that changed since the merge base with this revision"),
    },
    output: fileCommandsSchema,
    async ask(folder, { files = [], since }) {
      if (files.length === 0 && since === undefined) throw new UsageError("give files, or since");
      return askForFiles(folder, pathsFrom(folder, files), since);
    },
    asksForPart: () => true,
  }),
  defineTool({
    name: "find_dependencies",
    title: "Find a dependency, technology or toolchain",
    description:
      "Whether and where a repository uses something, at which version, with file and line. A range or a missing version " +
      "that may or may not fit is under `possible`. Where a file in `unread` could hold a match, the fit is never no. Call it for an advisory, or before adding or upgrading a dependency.",
    input: {
      query: z
        .string()
        .describe(
          "Such as npm:axios<0.30 || >=1,<1.8, pypi:requests, github:actions/checkout<4, npm:@acme/*, react@17, node<20, manager:yarn or eol",
        ),
      transitive: z.boolean().optional().describe("Also search all that the lock files hold"),
      on: z.string().optional().describe("For eol: the day to judge by, as YYYY-MM-DD; today if left out"),
      all,
    },
    output: z.object({ ...answerShape, diagnostics: z.array(diagnosticSchema) }),
    ask: (folder, { query, transitive, on, all }, { catalog }) =>
      findUses(folder, query, { transitive, on, all, catalog }),
  }),
  defineTool({
    name: "detect_language",
    title: "Detect Python or R",
    description:
      "Whether a data analysis is written in Python, R or both. Where `primary` is unknown, see `likely` and `recommend`.",
    input: {},
    output: languageSchema,
    ask: (folder) => detectLanguage(folder),
  }),
  defineTool({
    name: "detect_shadcn",
    title: "Detect the shadcn/ui base",
    description:
      "Whether a project's shadcn/ui components stand on Base UI, Radix or React Aria, and how to compose them. " +
      "Call it before any component work. The verdict `mixed` comes with the files and call sites to migrate.",
    input: { to: baseSchema.optional().describe("Plan a migration to this base") },
    output: shadcnSchema,
    ask: (folder, { to }, { probe }) => detectShadcn(folder, { probe, to }),
    asksForPart: ({ to }) => to !== undefined,
    probes: true,
  }),
  defineTool({
    name: "explain_technology",
    title: "Explain a claim",
    description:
      "Why: the evidence for a technology or what was looked for; or the rules that chose a job's command, the main ecosystem or a package's kind, with the rivals.",
    input: {
      id: z.string().describe('A technology ("nextjs"), a job ("test"), "setup", "ecosystem" or "package:FOLDER"'),
      all,
    },
    output: [explanationSchema, decisionSchema],
    ask: (folder, { id, all }, { catalog }): Promise<Explanation | DecisionExplanation> =>
      (isDecisionSubject(id) ? explainDecision : explain)(id, folder, { all, catalog }),
  }),
  defineTool({
    name: "diff_stack",
    title: "Compare the stack of two revisions",
    description:
      "How technologies, toolchains, services, dependencies, packages and the shadcn/ui base changed between two git revisions. " +
      "Where `certain` is false, a file was unreadable on one side: see `unread` and `diagnostics`.",
    input: {
      base: revision.describe("The older revision, or A...B for what B did since it left A"),
      head: revision.optional().describe("The newer revision; the work tree if left out"),
    },
    output: diffAnswer,
    ask: (folder, { base, head }, { catalog }) => diffRevisions(folder, base, head, catalog),
    compact: compactDiff,
  }),
];
