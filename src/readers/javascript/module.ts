// The imports, exports and declarations of one JavaScript or TypeScript file: enough to follow a component between
// files.
import { type Bindings, parseClause } from "./bindings.js";
import { type Element, type Reference, readElements } from "./elements.js";
import { isName, type Token, tokensOf } from "./tokens.js";

/** A name in another module. Without `exported`, that whole module. */
export interface Imported {
  specifier: string;
  exported?: string;
}

/** A function, class, variable or `Menu.Item = …` at the top level, with the statements that follow it. */
export interface Declaration {
  name: string;
  elements: Element[];
  references: Reference[];
}

export interface Module {
  /** By local name. */
  imports: Map<string, Imported>;
  /** By exported name: a local name, or what is re-exported. */
  exports: Map<string, string | Imported>;
  /** The specifiers of `export * from`. */
  exportsAllOf: string[];
  /** `import()` and `require()`. */
  loads: { specifier: string; line: number }[];
  declarations: Declaration[];
}

const VARIABLES = ["const", "let", "var"];
const BEFORE_EXPRESSION = ["(", "=", ","];
const MEMBER_COMPONENT = /^[A-Z]\w*\.[A-Z]\w*$/;
const SPECIFIER = /^["']([^"'\n]*)/;
const LONGEST_SPECIFIER = 300;

export function parseModule(text: string): Module {
  const module: Module = { imports: new Map(), exports: new Map(), exportsAllOf: [], loads: [], declarations: [] };
  const tokens = tokensOf(text);
  const textAt = (i: number): string => tokens[i]?.text ?? "";
  const specifierAt = (i: number): string | undefined => {
    const offset = tokens[i]?.offset ?? text.length;
    return SPECIFIER.exec(text.slice(offset, offset + LONGEST_SPECIFIER))?.[1];
  };
  const bodies: { name: string; tokens: Token[] }[] = [{ name: "", tokens: [] }];
  let depth = 0;

  /** Reads the clause after the keyword at `start`, and gives the index of its last token. */
  function readClause(start: number): number {
    let end = start + 1;
    while (/^[{,*]$/.test(textAt(end)) || (isName(textAt(end)) && !(textAt(end) === "from" && specifierAt(end + 1)))) {
      end++;
    }
    if (textAt(end) === "}") end++;
    const words = tokens.slice(start + 1, end).map((token) => token.text);
    const bindings = parseClause(words.join(" "));
    const specifier = textAt(end) === "from" ? specifierAt(end + 1) : undefined;
    if (bindings && !bindings.isTypeOnly) {
      if (textAt(start) === "export") addExports(module, bindings, specifier);
      else if (specifier !== undefined) addImports(module, bindings, specifier);
    }
    return end - 1;
  }

  /** The name that a keyword or an assignment at the top level declares. */
  function declaredAt(i: number): string | undefined {
    const startsLine = tokens[i - 1]?.line !== tokens[i]?.line;
    if (startsLine && textAt(i + 1) === "=" && MEMBER_COMPONENT.test(textAt(i))) return textAt(i);
    const before = textAt(i - 1) === "async" ? i - 2 : i - 1;
    const isFunction = ["function", "class"].includes(textAt(i)) && !BEFORE_EXPRESSION.includes(textAt(before));
    const isType = ["type", "interface"].includes(textAt(i)) && /^(?:[=<{]|extends)$/.test(textAt(i + 2));
    const name = textAt(i + 1);
    if (!isName(name) || !(isFunction || isType || VARIABLES.includes(textAt(i)))) return undefined;
    // A type may share its name with a component, and renders nothing.
    if (isType) return "";
    if (textAt(before) === "export") module.exports.set(name, name);
    if (textAt(before) === "default") module.exports.set("default", name);
    return name;
  }

  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i] as Token;
    const next = textAt(i + 1) === "type" ? textAt(i + 2) : textAt(i + 1);
    const loaded = ["import", "require"].includes(token.text) && next === "(" ? specifierAt(i + 2) : undefined;
    if (loaded !== undefined) module.loads.push({ specifier: loaded, line: token.line });
    if (depth === 0) {
      if ((token.text === "import" && next !== "(") || (token.text === "export" && /^[{*]$/.test(next))) {
        i = readClause(i);
        continue;
      }
      const isDefault = token.text === "export" && next === "default";
      if (isDefault) module.exports.set("default", "default");
      const name = isDefault ? "default" : declaredAt(i);
      if (name !== undefined) bodies.push({ name, tokens: [] });
    }
    bodies.at(-1)?.tokens.push(token);
    depth = Math.max(0, depth + Number(token.text === "{") - Number(token.text === "}"));
  }
  return { ...module, declarations: bodies.map((body) => ({ name: body.name, ...readElements(text, body.tokens) })) };
}

function addImports({ imports }: Module, { named, byDefault, namespace }: Bindings, specifier: string): void {
  for (const { exported, local } of named) imports.set(local, { specifier, exported });
  if (byDefault) imports.set(byDefault, { specifier, exported: "default" });
  if (namespace) imports.set(namespace, { specifier });
}

/** In `export { A as B }`, the binding's "local" name is the one that other files see. */
function addExports(module: Module, { named, namespace }: Bindings, specifier: string | undefined): void {
  for (const { exported, local } of named) module.exports.set(local, specifier ? { specifier, exported } : exported);
  if (specifier === undefined || named.length > 0) return;
  if (namespace) module.exports.set(namespace, { specifier });
  else module.exportsAllOf.push(specifier);
}
