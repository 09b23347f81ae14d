import { folderOf, isAbove, join, nameOf, resolve } from "../../../base/paths.js";
import type { ToolchainVersion } from "../../../base/terms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency } from "../facts.js";
import { mayInclude, reportComputed } from "../included.js";
import { gemRequirement, rubyVersionIn } from "./requirement.js";
import { leadingStrings, readStatements, type Statement } from "./statements.js";

interface Gemfile {
  file: string;
  dependencies: Dependency[];
  /** The folders that it takes gems from, as seen from its own. */
  paths: Set<string | undefined>;
  rubyVersion?: ToolchainVersion;
}

/** What the enclosing blocks say of a gem. */
interface Context {
  isDevelopment?: boolean;
  path?: string;
}

// A call starts its statement, or the body of a one-line block or conditional.
const CALL = /(?:^|\{ ?|\w\| |\b(?:then|else|do) )(gem|gemspec|group|path|ruby|eval_gemfile)(?=[ \t(]|$)/;
const STARTS_BLOCK = /(?:^|= ?)(?:if|unless|case|begin|while|until|for|def|class|module)\b/;
const ENDS_IN_DO_OR_BRACE = /\bdo(?: ?\|[^|]*\|)?$|\{$/;
const CLOSES_BLOCK = /^(?:end\b|\})/;
const PATH_OPTION = /(?:\bpath:|:path *=>)[^"',]*["']?([^"',]*)/;
const GROUP_OPTION = /(?:\bgroups?:|:groups? *=>) *((?:%[iw])?[[(][^\])]*|[:"']\w+)/;
const RUNTIME_GROUPS = ["production", "staging", "default"];
const DEVELOPMENT_GROUPS = ["dev", "devtools", "doc", "docs", "ci"];
/** These cover several spellings each: "test" and "testing", "lint" and "linters". */
const DEVELOPMENT_STEMS = [
  "devel",
  "dev_",
  "document",
  "doc_",
  "docs_",
  "test",
  "lint",
  "rubocop",
  "debug",
  "bench",
  "profil",
  "coverage",
  "tool",
  "spec",
  "cucumber",
];

/** The Gemfile of a folder, with the files that it evaluates. Both sides of a conditional count. */
export const gemfileAt = oncePerScan(async (files, folder): Promise<Gemfile | undefined> => {
  const file = files.pick(folder, "gems.rb", "Gemfile");
  if (file === undefined) return undefined;
  const gemfile: Gemfile = { file, dependencies: [], paths: new Set() };
  // A Map is iterated up to its last entry, even one added on the way, and holds each file once.
  const queue = new Map<string, Context>([[file, {}]]);
  for (const [current, outer] of queue) {
    for (const call of callsIn(await readStatements(files, current), outer)) {
      const [first, ...rest] = call.strings;
      const path = call.path ?? (call.method === "gemspec" ? "." : undefined);
      if (path !== undefined) gemfile.paths.add(resolve(".", path));
      if (call.method === "ruby") gemfile.rubyVersion ??= rubyVersionIn(call.strings, current, call.line);
      if (call.method === "gem" && first && !first.includes("#{")) {
        gemfile.dependencies.push(toDependency(files, first, rest, call, current));
      } else if (call.method === "gem") reportComputed(files, current, `line ${call.line} computes a gem's name`);
      // `gemspec path: "../core"` takes the gem in that folder.
      const other = call.method === "gemspec" && path !== undefined ? resolve(folder, path) : undefined;
      if (other !== undefined && other !== folder && isOwnPath(path)) {
        gemfile.dependencies.push({
          name: nameOf(other),
          scope: "local",
          folder: other,
          file: current,
          line: () => call.line,
        });
      }
      const included = call.method === "eval_gemfile" ? includedFile(files, current, call.code) : undefined;
      if (included !== undefined && !queue.has(included)) queue.set(included, call);
    }
  }
  return gemfile;
});

interface Call extends Statement, Context {
  method: string;
  strings: string[];
}

function* callsIn(statements: Statement[], outer: Context): Generator<Call> {
  const blocks: Context[] = [];
  for (const { code, line } of statements) {
    let context = blocks.at(-1) ?? outer;
    let rest = code;
    for (let match = CALL.exec(rest); match; match = CALL.exec(rest)) {
      const [whole, method = ""] = match;
      rest = rest.slice(match.index + whole.length).trimEnd();
      const next = rest.search(CALL);
      const own = next < 0 ? rest : rest.slice(0, next);
      const strings = leadingStrings(own);
      const groups = method === "group" ? own : (GROUP_OPTION.exec(own)?.[1] ?? "");
      const inner = {
        isDevelopment: context.isDevelopment || areForDevelopment(groups),
        path: (method === "path" ? strings[0] : PATH_OPTION.exec(own)?.[1]) ?? context.path,
      };
      if (method === "group" || method === "path") context = inner;
      yield { ...inner, method, strings, code: own, line };
    }
    if (CLOSES_BLOCK.test(code)) blocks.pop();
    const opensBlock = STARTS_BLOCK.test(code) || ENDS_IN_DO_OR_BRACE.test(code);
    if (opensBlock && !code.endsWith(" end")) blocks.push(context);
  }
}

/** Takes groups as they are written: ":development, :test". */
function areForDevelopment(groups: string): boolean {
  const names: string[] = groups.match(/\w+/g) ?? [];
  const isForDevelopment = (name: string): boolean =>
    DEVELOPMENT_GROUPS.includes(name) || DEVELOPMENT_STEMS.some((stem) => name.startsWith(stem));
  return names.some(isForDevelopment) && !names.some((name) => RUNTIME_GROUPS.includes(name));
}

function toDependency(files: Files, name: string, requirements: string[], call: Call, file: string): Dependency {
  const scope = isOwnPath(call.path) ? "local" : call.isDevelopment ? "development" : "runtime";
  const path = scope === "local" ? resolve(folderOf(file), call.path ?? ".") : undefined;
  // Bundler looks for the gemspec in the path and in the folders right under it.
  const found = path && [path, join(path, name)].find((place) => files.pick(place, `${name}.gemspec`));
  const folder = found ?? (path && isAbove(path) ? path : undefined);
  return {
    name,
    ...gemRequirement(requirements),
    scope,
    isShipped: !call.isDevelopment,
    folder,
    file,
    line: () => call.line,
  };
}

/** Understands a plain path, and `File.expand_path` or `File.join` of one. */
function includedFile(files: Files, from: string, code: string): string | undefined {
  const strings = leadingStrings(code.slice(Math.max(code.search(/["']/), 0)));
  if (strings.length === 0 || isAbove(from)) return undefined;
  const base = /["'], *__FILE__/.test(code) ? from : folderOf(from);
  const path = resolve(base, strings.join("/").replace(/^#\{__dir__\}\//, ""));
  return mayInclude(files, from, path) ? path : undefined;
}
