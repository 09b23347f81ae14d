// The call sites in one file.
import type { Element, Reference } from "../../../readers/javascript/elements.js";
import type { Declaration, Imported, Module } from "../../../readers/javascript/module.js";
import type { Resolver } from "../../../readers/javascript/resolver.js";
import { isComponentName } from "../../../readers/javascript/tokens.js";
import type { ShadcnBase, ShadcnCallSite, ShadcnMigration } from "../report.js";
import { changesOf, editsOf } from "./changes.js";
import type { Lookup } from "./lookup.js";

export type Findings = Pick<ShadcnMigration, "edits" | "callSites" | "unresolved">;

export interface Search {
  target: ShadcnBase;
  lookup: Lookup;
  resolve: Resolver;
  /** The files to move. */
  wrappers: ReadonlySet<string>;
  /** The files that keep a React Aria component. */
  keepingAria: ReadonlySet<string>;
  /** Whether an import that leads to no source file may still mean a wrapper. */
  mayBeWrapper(specifier: string, name: string): boolean;
}

const NEEDS_ARIA = "this file stays on React Aria, whose components work only with each other: use its primitive here";

export async function searchFile(search: Search, file: string): Promise<Findings> {
  const { lookup, resolve, target } = search;
  const module = await lookup.moduleOf(file);
  const findings: Findings = { edits: [], callSites: [], unresolved: [] };
  const siteOf = ({ name, line }: Element | Reference, change: string): ShadcnCallSite => ({
    file,
    line,
    component: name,
    change,
  });

  function isPrimitive(name: string): boolean {
    const specifier = importOf(module, name)?.specifier;
    return specifier !== undefined && lookup.baseOf(specifier) !== undefined;
  }

  async function isImportLost(name: string): Promise<boolean> {
    const { specifier, exported = "" } = importOf(module, name) ?? {};
    if (specifier === undefined || !search.mayBeWrapper(specifier, exported)) return false;
    return (await resolve(file, specifier)) === undefined;
  }

  for (const declaration of module.declarations) {
    for (const element of declaration.elements) {
      const parts = await lookup.partsOf(file, element.name);
      if (isPrimitive(element.name)) {
        const edits = parts.flatMap((part) => editsOf(element, part, target));
        if (edits.length > 0) findings.edits.push(siteOf(element, edits.join("; ")));
        continue;
      }
      const needsAria = search.keepingAria.has(file) && parts.some(({ base }) => base === "aria");
      const changes = needsAria ? [NEEDS_ARIA] : changesOf(element, parts, target);
      if (changes.length > 0) findings.callSites.push(siteOf(element, changes.join("; ")));
      if (parts.length > 0 && element.spreadsObject) {
        findings.unresolved.push(siteOf(element, "its props are spread from an object: check what that holds"));
      }
      if (parts.length === 0 && (await isImportLost(element.name))) {
        findings.unresolved.push(
          siteOf(element, "its import could not be followed: check whether it is a moving wrapper"),
        );
      }
    }
    for (const reference of declaration.references) {
      if (makesWrapper(declaration, reference) || isPrimitive(reference.name)) continue;
      if ((await lookup.partsOf(file, reference.name)).length === 0) continue;
      findings.unresolved.push(siteOf(reference, "it is passed on as a value: check the props that it is given"));
    }
  }
  for (const { specifier, line } of module.loads) {
    if (!search.wrappers.has((await resolve(file, specifier)) ?? "")) continue;
    findings.unresolved.push(
      siteOf({ name: specifier, line }, "it is loaded at run time: check the props that it is given"),
    );
  }
  return findings;
}

function importOf({ imports }: Module, name: string): Imported | undefined {
  return imports.get(name.split(".", 1)[0] ?? name);
}

/** `const Fancy = memo(Button)` is one more wrapper, whose own call sites are found. */
function makesWrapper({ name, elements }: Declaration, { callee }: Reference): boolean {
  const isWrapperName = isComponentName(name) || name === "default";
  return isWrapperName && elements.length === 0 && !callee?.endsWith("createElement");
}
