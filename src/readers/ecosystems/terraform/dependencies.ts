// The providers and modules that a file asks for.
import { folderOf, resolve } from "../../../base/paths.js";
import { blocksAt } from "../../../formats/hcl.js";
import type { Dependency } from "../facts.js";
import { gitSource } from "../git-source.js";
import { requirementOf } from "../requirement.js";
import { type HclFile, textOf } from "./hcl-files.js";
import { TERRAFORM_REGISTRY } from "./registry.js";

export const EXACT: RegExp = /^\s*(?:=\s*)?v?\d[\w.+-]*\s*$/;
const REGISTRY_MODULE = /^((?:[\w-]+\.[\w.-]+\/)?[\w-]+\/[\w-]+\/[\w-]+)(?:\/\/|$)/;
const PUBLIC_REGISTRY = /^registry\.(?:terraform\.io|opentofu\.org)\//;

/** A provider with no namespace is HashiCorp's. */
export function providerName(source: string): string {
  const name = source.toLowerCase().replace(PUBLIC_REGISTRY, "");
  return name.includes("/") ? name : `hashicorp/${name}`;
}

/** Those that `required_providers` lists, and then those that only a `provider` block or a resource's type names. */
export function providersIn(parsed: readonly HclFile[]): Dependency[] {
  const providers: Dependency[] = [];
  // Terraform has a built-in provider of its own name.
  const localNames = new Set(["terraform"]);
  function add(file: string, line: number, localName: string, source = localName, version?: string): void {
    localNames.add(localName);
    if (!/^[\w./-]+$/.test(source)) return;
    providers.push({
      name: providerName(source),
      ...requirementOf(version, EXACT),
      scope: "runtime",
      file,
      line: () => line,
    });
  }
  for (const { file, top } of parsed) {
    for (const { attributes, blocks } of blocksAt(top, "terraform", "required_providers")) {
      for (const [name, { value, line }] of attributes) add(file, line, name, name, value);
      for (const block of blocks) add(file, block.line, block.type, textOf(block, "source"), textOf(block, "version"));
    }
  }
  for (const type of ["provider", "resource", "data"]) {
    for (const { file, top } of parsed) {
      for (const block of blocksAt(top, type)) {
        const name = (textOf(block, "provider") ?? block.labels[0])?.split(/[_.]/, 1)[0];
        const version = type === "provider" ? textOf(block, "version") : undefined;
        if (name && !localNames.has(name)) add(file, block.line, name, name, version);
      }
    }
  }
  return providers;
}

export function modulesIn({ file, top }: HclFile): Dependency[] {
  return blocksAt(top, "module").flatMap((block): Dependency[] => {
    const { value: source = "", line } = block.attributes.get("source") ?? {};
    const place = { file, line: () => line };
    if (/^\.\.?(?:\/|$)/.test(source)) {
      return [{ name: source, scope: "local", folder: resolve(folderOf(file), source), ...place }];
    }
    const name = /^(?:github\.com|bitbucket\.org)\//.test(source) ? undefined : REGISTRY_MODULE.exec(source)?.[1];
    const named = name ? { name: name.replace(PUBLIC_REGISTRY, "") } : gitSource(source, TERRAFORM_REGISTRY);
    const version = name ? textOf(block, "version") : /[?&]ref=(?:tags\/)?([\w./-]+)/.exec(source)?.[1];
    // A git reference may be a branch or a commit, which names no version.
    const requirement = name || /^v?\d+\./.test(version ?? "") ? requirementOf(version, EXACT) : { declared: version };
    return named ? [{ ...named, ...requirement, scope: "runtime", ...place }] : [];
  });
}
