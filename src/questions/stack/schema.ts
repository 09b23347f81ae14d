import * as z from "zod";
import { type Diagnostic, type Evidence, JOBS, type Technology } from "../../base/terms.js";
import { exactly } from "../exactly.js";
import type { Framework, Package, StackReport } from "./report.js";

export const confidenceSchema = z.enum(["HIGH", "MEDIUM", "LOW"]);

export const packageKindSchema = z.enum(["main", "support", "docs", "example", "fixture"]);

export const versionKindSchema = z
  .enum(["locked", "pinned", "minimum"])
  .describe("A lock file's version, one declared exactly, or the floor of a range");

export const scopeSchema = z
  .enum(["product", "optional", "support"])
  .describe("The product's, only offered by it, or only used by tests, CI, scripts or support packages");

export const locationShape = { file: z.string(), line: z.int().min(1).optional() };

export const toolchainSchema = z.object({
  id: z.string(),
  version: z.string(),
  kind: z.enum(["pinned", "image", "ci", "minimum"]),
  declared: z.string().optional().describe("For a minimum with an upper bound: the range as written"),
  isTarget: z
    .literal(true)
    .optional()
    .describe("An application runs on this very release, although later tools can build it"),
  scope: z.enum(["product", "support"]).optional().describe("A support toolchain is not one to install"),
  ...locationShape,
});

export const serviceSchema = z.object({
  id: z.string(),
  version: z.string().optional(),
  image: z.string(),
  ...locationShape,
});

export const roleSchema = z.enum([
  "FRONTEND",
  "BACKEND",
  "FULLSTACK",
  "META_FRAMEWORK",
  "STYLING",
  "DATABASE",
  "STATE",
  "AUTH",
]);

export const commandsSchema = z
  .object({
    install: z.string(),
    add: z.string().describe("The start of a command: the package's name follows it"),
    dev: z.string(),
    build: z.string(),
    test: z.string(),
    lint: z.string(),
    format: z.string(),
    typecheck: z.string(),
    start: z.string(),
  })
  .partial();

const jobSchema = z.enum([...JOBS, "test-file", "check"]);

const taskSchema = z.object({
  job: jobSchema,
  command: z.string().describe("To be run from the scanned folder. That of test-file has the word FILE in it"),
  source: z.enum(["script", "runner", "ci", "default", "override"]),
  confidence: z.enum(["HIGH", "MEDIUM"]).optional(),
  ...locationShape,
  notes: z.array(z.enum(["watches", "rewrites"])).optional(),
});

const prerequisiteSchema = z.object({
  kind: z.enum(["program", "system-package"]),
  name: z.string(),
  ...locationShape,
  onlyFor: z.array(jobSchema).optional().describe("Set where neither the setup nor the tests need it"),
});

const setupStepSchema = z.object({
  kind: z.enum(["submodules", "venv", "install", "env", "services", "generate", "build", "migrate"]),
  command: z.string(),
  ...locationShape,
});

export const evidenceSchema = exactly<Evidence>()(z.object({ kind: z.string(), ...locationShape, detail: z.string() }));

export const diagnosticSchema = exactly<Diagnostic>()(
  z.object({ code: z.string(), file: z.string().optional(), message: z.string() }),
);

export const technologySchema = exactly<Technology>()(
  z.object({
    id: z.string(),
    name: z.string(),
    category: z.string(),
    role: roleSchema.optional(),
    version: z.string().optional().describe("The version that most packages use; the higher on a tie"),
    versionKind: versionKindSchema.optional(),
    otherVersions: z.array(z.string()).optional().describe("Versions that other packages use, highest first"),
    otherVersionKinds: z.array(versionKindSchema).optional(),
    variant: z.string().optional().describe("Which way it is used, where there are several"),
    confidence: confidenceSchema,
    scope: scopeSchema.optional(),
    evidence: z.array(evidenceSchema),
  }),
);

const frameworkSchema = exactly<Framework>()(
  z.object({
    name: z.string(),
    version: z.string().optional(),
    versionKind: versionKindSchema.optional(),
    role: roleSchema,
    confidence: confidenceSchema,
    indicators: z.array(z.string()),
  }),
);

export const packageSchema = exactly<Package>()(
  z.object({
    path: z.string(),
    kind: packageKindSchema,
    ecosystem: z.string(),
    name: z.string().optional(),
    packageManager: z.string().nullable().optional(),
    runtimeVersion: z.string().optional(),
    runtimeVersionKind: versionKindSchema.optional(),
    sourceFiles: z.int().min(0).optional().describe("Less tests, and those of the packages inside it"),
    dependsOn: z.array(z.string()).optional().describe("The paths of the packages that it uses directly"),
    technologies: z.array(technologySchema).optional(),
    commands: commandsSchema.optional().describe("To be run from the package's folder"),
  }),
);

export const stackSchema = exactly<StackReport>()(
  z.object({
    schemaVersion: z.literal(1),
    ecosystem: z.string().nullable(),
    packageManager: z.string().nullable(),
    isMonorepo: z.boolean(),
    confidence: confidenceSchema,
    frameworks: z.array(frameworkSchema),
    buildTools: z.array(z.string()),
    testingTools: z.array(z.string()),
    deploymentPlatform: z.string().optional(),
    workspaceRoot: z.string().optional().describe("The root of the workspace of which the scanned folder is a member"),
    commands: commandsSchema.describe("To be run from the scanned folder"),
    configFiles: z.array(z.string()),
    conventions: z.array(z.object({ path: z.string(), purpose: z.string() })),
    technologies: z.array(technologySchema),
    packages: z.array(packageSchema),
    languages: z.array(z.object({ name: z.string(), files: z.int().min(0) })),
    diagnostics: z.array(diagnosticSchema),
    toolchains: z.array(toolchainSchema).optional().describe("For each id, the first entry is the one to install"),
    leftOut: z.array(z.string()).optional().describe("Folders of docs and examples whose code counts only with --all"),
    services: z.array(serviceSchema).optional(),
    tasks: z.array(taskSchema).optional(),
    prerequisites: z.array(prerequisiteSchema).optional().describe("What the machine needs first"),
    setup: z.array(setupStepSchema).optional().describe("What to run, in order, before the tests"),
    environment: z
      .array(z.object({ name: z.string(), value: z.string().optional(), ...locationShape }))
      .optional()
      .describe("Variables that CI sets for the tests"),
  }),
);
