import { folderOf, join } from "../../../../base/paths.js";
import type { Files } from "../../../../tree/files.js";
import type { Script } from "../../../ecosystems/facts.js";
import { manifestText } from "../../../ecosystems/text.js";
import { Budget, unknown } from "../expansion.js";
import { aliasOf, asOneText, callOf, includedFile, shellText, withDefault } from "../task.js";
import { Expression, type Scope } from "./expression.js";
import { type Item, itemsOf, stringOf } from "./items.js";
import { attributeValue, type Dependency, hasAttribute, recipeOf } from "./recipe.js";

type PlacedItem = Item & { file: string };

interface Justfiles {
  files: Files;
  folder: string;
  seen: Set<string>;
}

export function readTasks(files: Files, folder: string, file: string): Promise<Script[]> {
  return readModule({ files, folder, seen: new Set() }, file, "");
}

/** `prefix` is "docs::" for the recipes of `mod docs`. */
async function readModule(justfiles: Justfiles, file: string, prefix: string): Promise<Script[]> {
  const { files, folder } = justfiles;
  const items = (await itemsWithImports(justfiles, file)).filter(runsOnLinux);
  const scope = scopeOf(items);
  const setting = items.find(({ tokens }) => tokens[0] === "set" && tokens[1] === "working-directory");
  const home = files.relative(folder, folderOf(file));
  const scripts = new Map<string, Script>();
  const callFor = (item: Item, name: string): string | undefined =>
    name.startsWith("_") || hasAttribute(item, "private") ? undefined : callOf("just", prefix + name);
  let first: string | undefined;
  // just works out every variable before it runs any recipe.
  const backticks = items
    .flatMap(({ tokens }) => (tokens.includes(":=") && !tokens.includes("if") ? tokens : []))
    .flatMap((token) => (token.startsWith("`") ? token.replaceAll("`", "") : []));
  const whileReading = asOneText(backticks);
  const byName = new Map(items.map((item) => [item.tokens[item.tokens[0] === "@" ? 1 : 0], item]));
  const withArguments = ({ name, args }: Dependency): string[] => {
    const item = args.length > 0 && byName.get(name);
    return item ? [shellText(recipeOf(item, scope, args)?.commands ?? [], home)] : [];
  };

  for (const item of items) {
    const recipe = item.tokens.includes(":=") ? undefined : recipeOf(item, scope);
    if (!recipe) continue;
    if (!first || hasAttribute(item, "default")) first = recipe.name;
    const own = attributeValue(item, "working-directory") ?? stringOf(setting?.tokens[3]);
    scripts.set(recipe.name, {
      name: prefix + recipe.name,
      command: shellText(recipe.commands, own === undefined ? home : join(home, own)),
      call: recipe.needsArgument ? undefined : callFor(item, recipe.name),
      needs: recipe.needs.map(({ name }) => prefix + name),
      sideCommands: [...whileReading, ...recipe.sideCommands, ...recipe.needs.flatMap(withArguments)],
      file: item.file,
      line: () => item.line,
    });
  }

  const modules: Script[][] = [];
  for (const item of items) {
    const [keyword, name = "", sign, targetName = ""] = item.tokens;
    const target = keyword === "alias" && sign === ":=" ? scripts.get(targetName) : undefined;
    if (target) {
      scripts.set(name, {
        ...aliasOf(target, prefix + name, callFor(item, name)),
        file: item.file,
        line: () => item.line,
      });
    }
    const module = keyword === "mod" && !item.tokens.includes(":") ? moduleOf(files, item) : undefined;
    if (module) modules.push(await readModule(justfiles, module.file, `${prefix}${module.name}::`));
  }
  const all = [...scripts.values(), ...modules.flat()];
  return prefix === "" && first ? withDefault(all, "just", first) : all;
}

/** A file's own items come first, since its first recipe is the default. */
async function itemsWithImports(justfiles: Justfiles, file: string): Promise<PlacedItem[]> {
  const { files, seen } = justfiles;
  if (seen.has(file)) return [];
  seen.add(file);
  const items = itemsOf(await manifestText(files, file)).map((item) => ({ ...item, file }));
  const imported: PlacedItem[][] = [];
  for (const { tokens } of items) {
    const written = tokens[0] === "import" ? stringOf(tokens.at(-1)) : undefined;
    const path = written && includedFile(files, folderOf(file), written);
    if (path) imported.push(await itemsWithImports(justfiles, path));
  }
  return [...items, ...imported.flat()];
}

function moduleOf(files: Files, item: PlacedItem): { name: string; file: string } | undefined {
  const [name = "", path] = item.tokens.slice(item.tokens[1] === "?" ? 2 : 1);
  const place = stringOf(path) ?? name;
  const inFolder = ["mod.just", "justfile", "Justfile", ".justfile"].map((one) => `${place}/${one}`);
  // Only a path that is written out may be the file itself.
  const candidates = [...(path === undefined ? [] : [place]), `${place}.just`, ...inFolder];
  const file = candidates.map((written) => includedFile(files, folderOf(item.file), written)).find(Boolean);
  return file === undefined ? undefined : { name, file };
}

function runsOnLinux(item: Item): boolean {
  return hasAttribute(item, "linux", "unix") || !hasAttribute(item, "windows", "macos", "openbsd", "freebsd");
}

function scopeOf(items: Item[]): Scope {
  const assignments = new Map<string, string[]>();
  for (const { tokens } of items) {
    const [name = "", sign, ...expression] = tokens.slice(tokens[0] === "export" ? 1 : 0);
    if (sign === ":=" && !assignments.has(name)) assignments.set(name, expression);
  }
  const scope: Scope = {
    budget: new Budget(),
    variable(name) {
      const tokens = assignments.get(name);
      if (!tokens) return unknown(name);
      return scope.budget.spend(name, tokens.length, () => new Expression(tokens, scope, name).whole());
    },
  };
  return scope;
}
