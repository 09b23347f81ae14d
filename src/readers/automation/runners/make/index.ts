import { append, unique } from "../../../../base/collections.js";
import { nameOf, resolve } from "../../../../base/paths.js";
import type { Files } from "../../../../tree/files.js";
import type { Script } from "../../../ecosystems/facts.js";
import { isOutput } from "../../named-paths.js";
import { PAST_LIMIT, showUnknown } from "../expansion.js";
import { asOneText, callOf, includedFile, inOwnShells, shellText, withDefault } from "../task.js";
import { Makefile, type Rule } from "./makefile.js";
import { wordsOf } from "./variables.js";

export async function readTasks(files: Files, folder: string, file: string): Promise<Script[]> {
  const scripts = await readMakefile(files, folder, file);
  // The tasks of a file that a recipe names with `make -f` are listed under names such as "ops.mk/up".
  const others = new Map<string, Script[]>();
  // The loop also visits what it adds.
  for (const script of scripts) {
    for (const [, written = "", rest = ""] of script.command.matchAll(OTHER_MAKEFILE)) {
      const path = includedFile(files, folder, written);
      if (path === undefined || path === file) continue;
      if (!others.has(path)) {
        others.set(path, await readMakefile(files, folder, path));
        for (const other of others.get(path) ?? []) scripts.push(asInnerTask(other, path));
      }
      const goals = wordsOf(rest).filter((word) => !/^-|=/.test(word));
      const calls = (goals.length > 0 ? goals : ["default"]).flatMap((goal) => callOf("make", `${path}/${goal}`) ?? []);
      script.sideCommands = [...(script.sideCommands ?? []), ...calls];
    }
  }
  return scripts;
}

/** The goal of a recipe that starts by calling make again, in the same folder. */
const OWN_GOAL = /(?<=^make )\w[\w-]*(?=\n|$)/;
const OTHER_MAKEFILE = /\bmake (?:-\S+ ){0,9}(?:-f ?|--file[ =])([\w./-]+)([^;&|)\n]*)/g;

function asInnerTask(script: Script, path: string): Script {
  const needs = script.needs?.map((name) => `${path}/${name}`);
  return { ...script, name: `${path}/${script.name}`, needs, call: undefined, namePattern: undefined };
}

/**
 * What make runs while it reads the file, and the variables that it exports, are judged with each target. Past this
 * product of the two, no target is followed. Real files stay under a tenth of it.
 */
const MAX_SHARED_WORK = 250_000;

async function readMakefile(files: Files, folder: string, file: string): Promise<Script[]> {
  const makefile = new Makefile(files, folder);
  await makefile.read(file);
  const rulesByTarget = new Map<string, Rule[]>();
  for (const rule of makefile.rules) {
    for (const target of rule.targets) if (isTask(target)) append(rulesByTarget, target, rule);
  }
  const phony = new Set(makefile.rules.flatMap((rule) => (rule.targets.includes(".PHONY") ? rule.prerequisites : [])));
  const commands = unique(makefile.variables.shellCommands);
  const isTooLarge = rulesByTarget.size * (commands.length + makefile.exported.size) > MAX_SHARED_WORK;
  if (isTooLarge) makefile.exported.clear();
  const whileReading = isTooLarge ? [`$${PAST_LIMIT}`] : asOneText(commands);
  const patterns = [...rulesByTarget.keys()].filter((name) => name.includes("%")).map((name) => name.split("%", 2));
  const hasRecipe = (name: string): boolean =>
    rulesByTarget.get(name)?.some(({ recipe }) => recipe.length > 0) ?? false;
  const isLacking = (name: string): boolean =>
    makefile.showsAllRules && !rulesByTarget.has(name) && !phony.has(name) && !mayExist(files, folder, name);
  const scripts = [...rulesByTarget].map(([name, rules]): Script => {
    const script = scriptOf(makefile, name, rules, rulesByTarget);
    const withoutRecipe = [name, ...rules.flatMap((rule) => rule.prerequisites)].filter((one) => !hasRecipe(one));
    const used = withoutRecipe.flatMap((one) =>
      patterns.filter(([start = "", end = ""]) => one.startsWith(start) && one.endsWith(end)),
    );
    const byPattern = unique(used).flatMap((pattern) => callOf("make", pattern.join("%")) ?? []);
    const goals = patterns.length === 0 ? (script.command.match(OWN_GOAL) ?? []) : [];
    if (used.length === 0) script.lacks = [...rules.flatMap((rule) => rule.prerequisites), ...goals].find(isLacking);
    script.sideCommands = [...whileReading, ...(script.sideCommands ?? []), ...byPattern];
    if (name.includes("%"))
      return { ...script, call: undefined, namePattern: name.replaceAll("*", "").replace("%", "*") };
    return /[/.]/.test(name) && !phony.has(name) ? { ...script, makesFile: true } : script;
  });
  const goal = makefile.variables.expand("$(.DEFAULT_GOAL)", { unsetIsEmpty: true }).trim();
  return withDefault(scripts, "make", goal || scripts.find(({ name }) => !/^\.[^/]*$|%/.test(name))?.name);
}

/** Make's own rules build a file from another of its stem, and the setup makes .env or node_modules. */
function mayExist(files: Files, folder: string, name: string): boolean {
  const path = /^\w[\w./-]*$/.test(name) ? resolve(folder, name) : undefined;
  if (path === undefined || isOutput(name) || files.kindOf(path) || files.has(".gitmodules")) return true;
  return (
    files.find(
      `${nameOf(path)
        .replace(/\.\w+$/, "")
        .toLowerCase()}.*`,
    ).length > 0
  );
}

/** Not the rule for anything ("%"), a special target (".PHONY") or a suffix rule (".c.o"). ".venv" is a task. */
function isTask(target: string): boolean {
  return !/=|^%$|^\.[A-Z_]+$|^\.\w{1,3}\.\w{1,3}$|^&$/.test(target);
}

/** A comment, or the `mkdir build` of a target that stands for the folder. */
const DOES_NO_JOB = /^#|^mkdir [^&|;]*$/;

function scriptOf(makefile: Makefile, name: string, rules: Rule[], tasks: ReadonlyMap<string, unknown>): Script {
  const { variables, targetValues } = makefile;
  const main = rules.findLast(({ recipe }) => recipe.length > 0) ?? (rules[0] as Rule);
  const prerequisites = unique([main, ...rules].flatMap((rule) => rule.prerequisites));
  const local = new Map(targetValues.get(name));
  // The automatic variables: the target, its file name, its first prerequisite, and all of them.
  local
    .set("@", name)
    .set("@F", nameOf(name))
    .set("<", prerequisites[0] ?? "")
    .set("^", prerequisites.join(" "));

  variables.hasFailed = false;
  variables.shellCommands = [];
  const recipe = main.isAdditional ? rules.flatMap((rule) => rule.recipe) : main.recipe;
  const lines = recipe.flatMap((line) => showUnknown(variables.expand(line, { local })).split("\n"));
  const commands = lines.map((line) => line.replace(/^[\s@+-]+/, ""));
  // `guard-%` is the usual pattern rule that stops make unless the variable named by the rest is set.
  const needsVariable = variables.hasFailed || prerequisites.some((one) => /^guard-[A-Z_]+$/.test(one));
  const isPlaceholder =
    prerequisites.length === 0 &&
    (commands.length > 0 || makefile.showsAllRules) &&
    commands.every((line) => DOES_NO_JOB.test(line));
  return {
    name,
    command: shellText(makefile.isOneShell ? commands : inOwnShells(commands)),
    call: needsVariable || isPlaceholder || name.startsWith("_") ? undefined : callOf("make", name),
    needs: prerequisites.filter((one) => tasks.has(one)),
    sideCommands: unique(variables.shellCommands),
    variables: Array.from(makefile.exported, (one) => ({
      name: one,
      value: local.get(one) ?? variables.values.get(one),
    })),
    file: main.file,
    line: () => main.line,
  };
}
