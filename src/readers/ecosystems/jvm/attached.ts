// What a build attaches to its usual goals and tasks, where that is written out: commands, and steps that publish.
import { groupBy } from "../../../base/collections.js";
import { resolve } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { asList, asTexts, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { buildScriptIn } from "./gradle/scripts.js";

/** Each goal runs the phases before it too. */
const PHASES = `validate initialize generate-sources process-sources generate-resources process-resources compile
  process-classes generate-test-sources process-test-sources generate-test-resources process-test-resources test-compile
  process-test-classes test prepare-package package pre-integration-test integration-test post-integration-test verify
  install`;
const PUSHING_GOAL = /^jib-maven-plugin build$|^docker(?:file)?-maven-plugin push$/;

/** The executions of a pom and its modules that are bound to a phase which the words reach. A profile's are left out. */
export async function mavenExecutions(files: Files, folder: string, words: readonly string[]): Promise<string[]> {
  const phases = PHASES.split(/\s+/);
  const reached = phases.slice(0, phases.findLastIndex((phase) => words.includes(phase)) + 1);
  const commands: string[] = [];
  const folders = new Set([folder]);
  // The loop also visits what it adds.
  for (const one of folders) {
    const file = files.pick(one, "pom.xml");
    const project = at(file && (await files.xml(file)), "project");
    for (const module of asTexts(at(project, "modules", "module"))) folders.add(resolve(one, module) ?? one);
    for (const plugin of asList(at(project, "build", "plugins", "plugin")))
      for (const execution of asList(at(plugin, "executions", "execution")))
        if (reached.includes(textAt(execution, "phase") ?? "")) commands.push(...commandsOf(plugin, execution));
  }
  return commands;
}

function commandsOf(plugin: unknown, execution: unknown): string[] {
  const setting = (...keys: string[]): unknown =>
    at(execution, "configuration", ...keys) ?? at(plugin, "configuration", ...keys);
  // A property may switch it off.
  if (setting("skip") !== undefined) return [];
  return asTexts(at(execution, "goals", "goal")).flatMap((goal) => {
    const name = `${textAt(plugin, "artifactId")} ${goal}`;
    if (PUSHING_GOAL.test(name)) return "docker push";
    if (name !== "exec-maven-plugin exec") return [];
    const words = [...asTexts(setting("executable")), ...asTexts(setting("arguments", "argument"))].map(shellWord);
    return [...words, ...asTexts(setting("commandlineArgs"))].join(" ");
  });
}

/** The tasks that each of Gradle's own runs, as far as builds attach others to them. */
const LIFECYCLE: Readonly<Record<string, readonly string[]>> = {
  build: ["assemble", "check"],
  assemble: ["jar", "bootJar"],
  check: ["test"],
  test: ["classes"],
  jar: ["classes"],
  classes: ["compileJava", "compileKotlin", "processResources"],
};
/** A task that publishes to a named repository is left out: tests of plugins do that to a folder. */
const PUBLISHING_TASK = /^(?:publish(?:Plugins|ToSonatype|ToMavenCentral)?|uploadArchives|jib|dockerPush\w*)$/;
/** A statement at the top level, with its block. */
const STATEMENT = /^\w.*(?:\n[ \t].*|\n(?=\n))*/gm;
/** `build.finalizedBy`, `task ship(type: Exec)`, `tasks.named("test") {` and `test {`. */
const SUBJECT =
  /^(?:task[ (]["']?|(?:val \w+ = )?tasks\.(?:(?:named|register|create|getByName)(?:<\w+>)?\(["'])?)?(\w+)/;
const ATTACHED = /\b(?:dependsOn|finalizedBy)\b(.{1,300})/g;
const COMMAND_LINE = /\bcommandLine\b(.{1,500})/g;

/** The commands of the tasks that a folder's build script ties to those that the words name. */
export async function gradleTasks(files: Files, folder: string, words: readonly string[]): Promise<string[]> {
  const script = buildScriptIn(files, folder);
  const text = (script && (await files.text(script))) || "";
  if (!/dependsOn|finalizedBy/.test(text)) return [];
  const byTask = groupBy(blankComments(text, SYNTAX.c).match(STATEMENT) ?? [], (one) => SUBJECT.exec(one)?.[1]);
  const commands: string[] = [];
  const tasks = new Set(words.slice(1));
  // The loop also visits what it adds.
  for (const task of tasks) {
    const own = byTask.get(task)?.join("\n") ?? "";
    const attached = Array.from(own.matchAll(ATTACHED), ([, list = ""]) => list.match(/\w+/g) ?? []).flat();
    for (const other of [...(Object.hasOwn(LIFECYCLE, task) ? (LIFECYCLE[task] ?? []) : []), ...attached])
      tasks.add(other);
    if (attached.some((other) => PUBLISHING_TASK.test(other))) commands.push("gradle publish");
    for (const [, list = ""] of own.matchAll(COMMAND_LINE))
      commands.push(Array.from(list.matchAll(/"([^"]*)"|'([^']*)'/g), ([, a, b]) => shellWord(a ?? b ?? "")).join(" "));
  }
  return commands;
}
