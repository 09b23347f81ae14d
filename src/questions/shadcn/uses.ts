// What one source file takes from each base.
import { compareText, groupBy, unique } from "../../base/collections.js";
import { searchCode } from "../../formats/syntax.js";
import type { Code } from "../../readers/ecosystems/language.js";
import { importsIn } from "../../readers/source/index.js";
import { baseOfPackage, PACKAGE_MARKS, TRAITS } from "./bases.js";
import { type Bindings, bindingsAt } from "./clause.js";
import type { ShadcnBase } from "./report.js";

/** One file's imports of one base. */
export interface Use {
  file: string;
  line: number;
  base: ShadcnBase;
  packages: string[];
  primitives: string[];
  isTypeOnly: boolean;
  attribute?: { line: number; name: string };
}

interface BaseImport extends Bindings {
  base: ShadcnBase;
  package: string;
  subpath: string | undefined;
  offset: number;
}

/** Real package names, by the alias under which a manifest installs them. */
type Aliases = ReadonlyMap<string, string>;

export function usesIn(file: string, code: Code, aliases: Aliases): Use[] {
  if (aliases.size === 0 && !PACKAGE_MARKS.some((mark) => code.text.includes(mark))) return [];
  return [...groupBy(baseImports(code, aliases), ({ base }) => base)].map(([base, all]) => {
    const values = all.filter(({ isTypeOnly }) => !isTypeOnly);
    const telling = values.length > 0 ? values : all;
    return {
      file,
      line: code.lineAt(telling[0]?.offset ?? 0) ?? 1,
      base,
      packages: unique(all.map((one) => one.package)),
      primitives: primitivesOf(telling, code.text),
      isTypeOnly: values.length === 0,
      attribute: attributeIn(code, TRAITS[base].attribute),
    };
  });
}

/** An import path's package, and the first part after it. */
export function splitSpecifier(specifier: string): [name: string, subpath: string | undefined] {
  const parts = specifier.split("/");
  return [parts.splice(0, specifier.startsWith("@") ? 2 : 1).join("/"), parts[0]];
}

function baseImports(code: Code, aliases: Aliases): BaseImport[] {
  const packageOf = (specifier: string): string => {
    const [name] = splitSpecifier(specifier);
    return aliases.get(name) ?? name;
  };
  return importsIn(code, (specifier) => !!baseOfPackage(packageOf(specifier))).flatMap(({ name, offset }) => {
    const base = baseOfPackage(packageOf(name));
    const bindings = bindingsAt(code.text, offset);
    if (!base || !bindings) return [];
    return [{ ...bindings, base, package: packageOf(name), subpath: splitSpecifier(name)[1], offset }];
  });
}

/** A primitive is named by its own package, by its subpath, or else by what is taken from the whole library. */
function primitivesOf(imports: BaseImport[], text: string): string[] {
  const namespaces = new Set<string>();
  const named = imports.flatMap(({ package: name, subpath, names, namespace }) => {
    const module = /^@radix-ui\/react-(.+)/.exec(name)?.[1] ?? subpath;
    if (module) return [exportNameOf(module)];
    if (namespace) namespaces.add(namespace);
    return names;
  });
  return unique([...named, ...membersOf(namespaces, text)]).sort(compareText);
}

/** "dropdown-menu" exports DropdownMenu, and "use-render" useRender. */
function exportNameOf(module: string): string {
  const camel = module.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return /^(?:use|merge|compose)[A-Z]/.test(camel) ? camel : camel.replace(/^./, (letter) => letter.toUpperCase());
}

function membersOf(namespaces: ReadonlySet<string>, text: string): string[] {
  if (namespaces.size === 0) return [];
  const accesses = [...text.matchAll(/(?<![\w$.])([\w$]+)\.(\w+)/g)];
  return accesses.flatMap(([, object = "", member = ""]) => (namespaces.has(object) ? [member] : []));
}

function attributeIn({ text, language, lineAt }: Code, pattern: RegExp): Use["attribute"] {
  const offset = searchCode(text, language.syntax, pattern);
  if (offset === undefined) return undefined;
  const [name = ""] = /^[\w[-]+/.exec(text.slice(offset, offset + 40)) ?? [];
  return { line: lineAt(offset) ?? 1, name: name.replace("[", "") };
}
