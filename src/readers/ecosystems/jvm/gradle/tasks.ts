import type { Commands } from "../../../../base/terms.js";
import type { Declaration } from "./declarations.js";

/** The tasks that plugins add. Where two offer a job, the later one has it. */
const TASKS: readonly [plugin: RegExp, tasks: Commands][] = [
  [/^(?:java(?:-\w+)*|groovy|scala|war|application|org\.jetbrains\.kotlin\.jvm)$/, { test: "test" }],
  [/^com\.android\.(?:application|library)$/, { test: "test", lint: "lint" }],
  [/^org\.jetbrains\.kotlin\.multiplatform$/, { test: "allTests" }],
  [/^(?:application|io\.ktor\.plugin|io\.micronaut\.application)$/, { start: "run", test: "test" }],
  [/^org\.springframework\.boot$/, { dev: "bootRun", test: "test" }],
  [/^io\.quarkus$/, { dev: "quarkusDev", test: "test" }],
  [/^io\.spring\.javaformat$/, { format: "format", lint: "checkFormat" }],
  [/^com\.diffplug\.spotless$/, { format: "spotlessApply", lint: "spotlessCheck" }],
  [/^org\.jlleitschuh\.gradle\.ktlint$/, { format: "ktlintFormat", lint: "ktlintCheck" }],
  [/^(?:io\.gitlab\.arturbosch|dev)\.detekt$/, { lint: "detekt" }],
];

/** A task's name selects it in every project below, so a parent also offers what it hands to its subprojects. */
export function commandsOf(gradle: string, declarations: readonly Declaration[], isParent: boolean): Commands {
  const plugins = declarations.filter(({ dependency }) => dependency.name.startsWith("plugin:"));
  const tasksOf = (some: readonly Declaration[]): Commands => {
    const ids = some.map(({ dependency }) => dependency.name.slice("plugin:".length));
    return Object.assign(
      {},
      ...TASKS.filter(([plugin]) => ids.some((id) => plugin.test(id))).map(([, tasks]) => tasks),
    );
  };
  const { dev, start, ...checks } = tasksOf(plugins.filter(({ isUsed }) => isUsed));
  // With multiplatform projects among others, only `check` reaches the tests of all.
  const isMixed = isParent && tasksOf(plugins).test === "allTests";
  const tasks = {
    build: "build",
    test: "test",
    ...checks,
    ...(isMixed && { test: "check" }),
    ...(!isParent && { dev, start }),
  };
  return Object.fromEntries(Object.entries(tasks).flatMap(([job, task]) => (task ? [[job, `${gradle} ${task}`]] : [])));
}
