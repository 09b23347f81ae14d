import type { ToolchainVersion } from "../../../base/terms.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { reportComputed } from "../included.js";
import { gemRequirement, rubyVersionIn } from "./requirement.js";
import { leadingStrings, readStatements } from "./statements.js";

interface Gemspec {
  file: string;
  name?: string;
  rubyVersion?: ToolchainVersion;
  dependencies: Dependency[];
}

const SETTING =
  /\.(?:(add_(?:runtime_|development_)?dependency)\b|(name|required_ruby_version) *=(?: *Gem::Requirement\.new)?)|\bSpecification\.new\b/;

export async function readGemspec(files: Files, file: string): Promise<Gemspec> {
  const gemspec: Gemspec = { file, dependencies: [] };
  for (const { code, line } of await readStatements(files, file)) {
    const match = SETTING.exec(code);
    if (!match) continue;
    const [whole, method, setting] = match;
    const strings = leadingStrings(code.slice(match.index + whole.length));
    const [name, ...requirements] = strings;
    const isComputed = name === undefined || name.includes("#{");
    if (method && isComputed) reportComputed(files, file, `line ${line} computes a gem's name`);
    if (name === undefined) continue;
    if (method) {
      if (isComputed) continue;
      const scope = method === "add_development_dependency" ? "development" : "runtime";
      gemspec.dependencies.push({ name, ...gemRequirement(requirements), scope, file, line: () => line });
    } else if (setting === "required_ruby_version") gemspec.rubyVersion ??= rubyVersionIn(strings, file, line);
    else if (!name.includes("#{")) gemspec.name ??= name;
  }
  return gemspec;
}
