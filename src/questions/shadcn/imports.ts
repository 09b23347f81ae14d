// What one source file takes from each base.
import { compareText, groupBy, unique } from "../../base/collections.js";
import { searchCode } from "../../formats/syntax.js";
import type { Code } from "../../readers/ecosystems/language.js";
import { type Bindings, bindingsAt, splitSpecifier } from "../../readers/javascript/bindings.js";
import { importsIn } from "../../readers/source/index.js";
import { baseOfPackage, PACKAGE_MARKS, TRAITS } from "./bases.js";
import type { ShadcnBase } from "./report.js";

/** One file's imports of one base. */
export interface BaseImport {
  file: string;
  line: number;
  base: ShadcnBase;
  packages: string[];
  primitives: string[];
  isTypeOnly: boolean;
  attribute?: { line: number; name: string };
}

/** One import or re-export. */
interface Statement extends Bindings {
  base: ShadcnBase;
  package: string;
  subpath: string;
  offset: number;
}

/** Real package names, by the alias under which a manifest installs them. */
type Aliases = ReadonlyMap<string, string>;

export function baseImportsIn(file: string, code: Code, aliases: Aliases): BaseImport[] {
  if (aliases.size === 0 && !PACKAGE_MARKS.some((mark) => code.text.includes(mark))) return [];
  return [...groupBy(statementsIn(code, aliases), ({ base }) => base)].map(([base, all]) => {
    const values = all.filter(({ isTypeOnly }) => !isTypeOnly);
    const relevant = values.length > 0 ? values : all;
    return {
      file,
      line: code.lineAt(relevant[0]?.offset ?? 0) ?? 1,
      base,
      packages: unique(all.map((one) => one.package)),
      primitives: primitivesOf(relevant, code.text),
      isTypeOnly: values.length === 0,
      attribute: attributeIn(code, TRAITS[base].attribute),
    };
  });
}

function statementsIn(code: Code, aliases: Aliases): Statement[] {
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
function primitivesOf(statements: Statement[], text: string): string[] {
  const namespaces = new Set<string>();
  const names = statements.flatMap(({ package: name, subpath, named, byDefault, namespace = byDefault }) => {
    const primitive = primitiveOfModule(name, subpath);
    if (primitive) return [primitive];
    if (namespace) namespaces.add(namespace);
    return named.map(({ exported }) => exported);
  });
  return unique([...names, ...membersOf(namespaces, text)]).sort(compareText);
}

/**
 * The primitive of a module that holds just one, such as @radix-ui/react-dialog. Undefined for React Aria, whose
 * subpaths each export several.
 */
export function primitiveOfModule(packageName: string, subpath: string): string | undefined {
  const module = /^@radix-ui\/react-(.+)/.exec(packageName)?.[1] ?? subpath.split("/", 1)[0];
  return module && baseOfPackage(packageName) !== "aria" ? exportNameOf(module) : undefined;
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

function attributeIn({ text, language, lineAt }: Code, pattern: RegExp): BaseImport["attribute"] {
  const offset = searchCode(text, language.syntax, pattern);
  if (offset === undefined) return undefined;
  const [name = ""] = /^[\w[-]+/.exec(text.slice(offset, offset + 40)) ?? [];
  return { line: lineAt(offset) ?? 1, name: name.replace("[", "") };
}
