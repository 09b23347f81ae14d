// What one script declares, and for which projects.
import type { Files } from "../../../../tree/files.js";
import type { Dependency, Requirement } from "../../facts.js";
import { reportComputed } from "../../included.js";
import type { Statement } from "../statements.js";
import { evaluate } from "../variables.js";
import { mavenRequirement, type Versioned } from "../versions.js";
import { appliedPlugin, librariesIn, projectsNamedIn, requestedPlugin, type Scope } from "./notation.js";

export interface Declaration {
  dependency: Dependency;
  /** "own", "subprojects", "allprojects", or one project's path, such as ":app". */
  target: string;
  /** False for what only sets a version: a constraint, or a plugin with `apply false`. */
  isUsed: boolean;
  /** Whether it gives its version to its family. */
  isProvider: boolean;
}

/**
 * What the blocks around a statement say about it: in `subprojects { dependencies { ... } }`, its target and its kind.
 */
interface Context {
  target: string;
  holds?: "plugins" | "dependencies" | "imports";
  isManagement?: boolean;
  isDevelopment?: boolean;
  /** It lies in `if (project.hasProperty("x"))`, so a plain build leaves it out. */
  isOffered?: boolean;
}

/** A configuration and its arguments: `api(...)`, `api "..."`, `"api"(...)` or `add("api", ...)`. */
const CONFIGURATION =
  /^(?:add\(\s*["'](\w+)["'],|"(\w+)"|(?!(?:val|var|def|if|for|else|exclude)\b)(\w+)(?=[ (]))(?! *=)(.*)/s;
const RUNTIME_CONFIGURATIONS = [
  "api",
  "implementation",
  "compile",
  "runtime",
  "runtimeOnly",
  "compileOnly",
  "mavenBom",
];
/** Those of a source set or a variant, such as jvmMainApi, and the `war` plugin's providedCompile. */
const RUNTIME_VARIANT = /^provided|(?:Api|Implementation|RuntimeOnly)$/;
const TEST = /^test|Test/;

/** A library whose coordinates are worked out, or stand in a catalog that was not found: "$group:$name", `libs.ktor`. */
const COMPUTED = /^[ (]*(?:libs\.|"(?:[^:"]*:)?[^:"]*\$)/;

export function declarationsIn(files: Files, statements: readonly Statement[], scope: Scope): Declaration[] {
  const inside = new Map<Statement | undefined, Context>([[undefined, { target: "own" }]]);
  const versions = richVersions(statements, scope);
  return statements.flatMap((statement) => {
    const { parent } = statement;
    const context = inside.get(parent) ?? contextInside(inside.get(parent?.parent) as Context, parent?.text ?? "");
    inside.set(parent, context);
    const declarations = declaredBy(statement, context, scope);
    const isUnknown = declarations.length === 0 && context.holds === "dependencies" && !context.isManagement;
    if (isUnknown && COMPUTED.test(CONFIGURATION.exec(statement.text)?.[4] ?? ""))
      reportComputed(
        files,
        statement.file,
        "it computes a dependency's name, or takes it from a catalog that is not there",
      );
    for (const { dependency } of declarations)
      if (!dependency.version) Object.assign(dependency, versions.get(statement));
    return declarations;
  });
}

/** What `version { strictly("1.0") }` gives to the declaration around it. */
function richVersions(statements: readonly Statement[], { lookUp }: Scope): Map<Statement | undefined, Requirement> {
  const versions = new Map<Statement | undefined, Requirement>();
  for (const { text, parent } of statements) {
    const written = parent?.text === "version" ? /^(?:strictly|require|prefer)[ (]([^)]*)/.exec(text)?.[1] : undefined;
    const requirement = mavenRequirement(evaluate(written, lookUp));
    if (requirement.version) versions.set(parent?.parent, requirement);
  }
  return versions;
}

/** The context inside the block that the statement `head` opens. */
function contextInside(outer: Context, head: string): Context {
  const name = /^\w*/.exec(head)?.[0] ?? "";
  if (name === "subprojects" || name === "allprojects") return { target: name };
  const path = /^project ?\(\s*["']:?([\w:.-]+)["']/.exec(head)?.[1];
  if (path) return { target: `:${path}` };
  const isCondition = name === "if" || name === "else";
  const isManagement = outer.isManagement || /^(?:constraints|(?:dependency|plugin)Management)$/.test(name);
  const isDevelopment = outer.isDevelopment || name === "buildscript" || (!isCondition && TEST.test(head));
  const opened = /(?:^|\.)(dependencies|imports)$|^(plugins)$/.exec(head);
  const kept = isCondition || name === "constraints" ? outer.holds : undefined;
  const holds = (opened?.[1] ?? opened?.[2] ?? kept) as Context["holds"];
  const isOffered = outer.isOffered || /^if ?\((?:\w+\.)?hasProperty\([^()]*\)\)$/.test(head) || undefined;
  return { target: outer.target, holds, isManagement, isDevelopment, isOffered };
}

function declaredBy({ text, file, line }: Statement, context: Context, scope: Scope): Declaration[] {
  const declare = (found: Versioned, isRuntime: boolean, isUsed: boolean, isProvider: boolean): Declaration => ({
    dependency: {
      ...found,
      scope: isRuntime ? "runtime" : "development",
      isOffered: isRuntime && context.isOffered,
      file,
      line,
    },
    target: context.target,
    isUsed,
    isProvider,
  });
  const plugin = context.holds === "plugins" ? requestedPlugin(text, scope) : appliedPlugin(text, scope);
  if (plugin) return [declare(plugin, false, !context.isManagement && !/apply[ (]+false/.test(text), true)];
  if (context.holds === undefined || context.holds === "plugins") return [];
  const [, added, quoted, bare, rest = ""] = CONFIGURATION.exec(text) ?? [];
  const configuration = added ?? quoted ?? bare ?? "";
  const isForProduct = RUNTIME_CONFIGURATIONS.includes(configuration) || RUNTIME_VARIANT.test(configuration);
  const isRuntime = isForProduct && !context.isDevelopment && !TEST.test(configuration);
  const isUsed = !context.isManagement || context.holds === "imports";
  const isProvider = /^(?:classpath|mavenBom)$/.test(configuration) || /[pP]latform ?\(/.test(rest);
  const libraries = librariesIn(rest, scope).map((library) =>
    declare(library, isRuntime, isUsed, isProvider || /gradle-plugin$|:gradle$/.test(library.name)),
  );
  const projects = projectsNamedIn(rest).map((name) => declare({ name }, isRuntime, isUsed, false));
  for (const { dependency } of projects) Object.assign(dependency, { scope: "local", isShipped: isRuntime });
  return [...libraries, ...projects];
}
