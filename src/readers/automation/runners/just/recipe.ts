import { nameOf } from "../../../../base/paths.js";
import { commandsInCode } from "../../harm/code.js";
import { showUnknown, unknown } from "../expansion.js";
import { inOwnShells, isShellInterpreter } from "../task.js";
import { Expression, type Scope } from "./expression.js";
import { type Item, stringOf, tokensOf } from "./items.js";

/** `(deploy "staging")` has an argument. */
export interface Dependency {
  name: string;
  args: string[];
}

export interface Recipe {
  name: string;
  commands: string[];
  sideCommands: string[];
  needs: Dependency[];
  needsArgument: boolean;
}

export function hasAttribute({ attributes }: Item, ...names: string[]): boolean {
  return attributes.some((tokens) => tokens.some((token) => names.includes(token)));
}

/** The argument of `[name("value")]` or `[name: "value"]`. */
export function attributeValue({ attributes }: Item, name: string): string | undefined {
  const tokens = attributes.find((some) => some.includes(name));
  return stringOf(tokens?.[tokens.indexOf(name) + 2]);
}

/** Reads `name parameter='default' *rest: needed (other "argument") && afterwards` and its body. */
export function recipeOf(item: Item, outer: Scope, args: readonly string[] = []): Recipe | undefined {
  const tokens = item.tokens.slice(item.tokens[0] === "@" ? 1 : 0);
  const [name = ""] = tokens;
  if (!/^[a-z_]/i.test(name) || !tokens.includes(":")) return undefined;
  const parameters = new Map<string, string>();
  const scope: Scope = { budget: outer.budget, variable: (key) => parameters.get(key) ?? outer.variable(key) };
  const header = new Expression(tokens, scope, "VALUE", 1);
  let needsArgument = false;
  while (header.position < tokens.length && !header.take(":")) {
    const mayBeEmpty = header.take("*");
    header.take("+");
    header.take("$");
    const parameter = tokens[header.position++] ?? "";
    const value = header.take("=") ? header.operand() : mayBeEmpty ? "" : undefined;
    needsArgument ||= value === undefined;
    parameters.set(parameter, args[parameters.size] ?? value ?? unknown(parameter));
  }
  return {
    name,
    needsArgument,
    needs: dependenciesOf(tokens.slice(header.position)),
    sideCommands: sideCommandsOf(item),
    commands: commandsOf(item, scope),
  };
}

/** The backticks of its `{{ }}`, or what a body in another language starts. */
function sideCommandsOf(item: Item): string[] {
  const text = item.body.join("\n");
  if (otherInterpreterOf(item)) return commandsInCode(text);
  return Array.from(text.matchAll(/\{\{[^{}`\n]{0,200}`([^`\n]+)`/g), ([, command = ""]) => command);
}

/** The interpreter of a body that is not shell. */
function otherInterpreterOf(item: Item): string | undefined {
  const interpreter = item.body[0]?.startsWith("#!") ? item.body[0] : attributeValue(item, "script");
  return interpreter && !isShellInterpreter(interpreter) ? interpreter : undefined;
}

function dependenciesOf(tokens: string[]): Dependency[] {
  const found: Dependency[] = [];
  let depth = 0;
  for (const [i, token] of tokens.entries()) {
    if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (tokens[i - 1] === "::") found.push({ name: `${found.pop()?.name}::${token}`, args: [] });
    else if (/^\w/.test(token) && (depth === 0 || (depth === 1 && tokens[i - 1] === "(")))
      found.push({ name: token, args: [] });
    else if (depth === 1 && token !== "::") found.at(-1)?.args.push(stringOf(token) ?? unknown(token));
  }
  return found;
}

function commandsOf(item: Item, scope: Scope): string[] {
  const interpreter = otherInterpreterOf(item);
  // The body is in another language, so all that the shell sees is its interpreter.
  if (interpreter) return [nameOf(interpreter).replace(/^env (?:-S )?/, "")];
  // `{{{{` is how a recipe writes a literal `{{`.
  const fill = (written: string, expression?: string): string =>
    expression === undefined ? written.slice(2) : new Expression(tokensOf(expression), scope, "VALUE").whole();
  const text = item.body.join("\n").replace(/ ?\\\n/g, " ");
  const lines = showUnknown(text.replace(/\{\{\{\{|\{\{((?:[^{}\n]|\{[^{}\n]*\}){0,500})\}\}/g, fill)).split("\n");
  return item.body[0]?.startsWith("#!") || hasAttribute(item, "script")
    ? lines
    : inOwnShells(lines.map((line) => line.replace(/^[@-]{1,2}/, "")));
}
