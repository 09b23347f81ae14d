// The Gradle task for each job, from the plugins that a project applies.
import { isAbove, isWithin, join } from "../../../../base/paths.js";
import type { Commands } from "../../../../base/terms.js";
import type { Files } from "../../../../tree/files.js";
import type { Build } from "./build.js";
import { changesVariants } from "./conventions.js";
import { declarationsOf } from "./dependencies.js";
import { pathOf, projectWithParents } from "./project.js";
import { buildScriptIn } from "./scripts.js";

const ANDROID_APP = /^com\.android\.application$/;
const ANDROID = /^com\.android\.(?:application|library|dynamic-feature)$/;
const MULTIPLATFORM = /^org\.jetbrains\.kotlin\.multiplatform$/;
/** An organisation's own plugin, such as "com.acme.spring-boot", applies Spring's. */
const SPRING_BOOT = /^org\.springframework\.boot$|[.-]spring-boot(?:-app|-application)?$/;
/** A library applies Spring's plugin for its versions alone, and turns the application's jar off. */
const NO_BOOT_JAR = /^[^/\n]{0,80}\bbootJar\W{1,30}(?:isE|e)nabled *= *false/im;

/** The tasks that plugins add. Where two plugins offer a task for one job, the later row wins. */
const TASKS: readonly [plugin: RegExp, tasks: Commands][] = [
  [/^(?:java-platform|version-catalog|com\.android\.test)$/, { test: undefined }],
  [/^(?:java|java-library|groovy|scala|war|org\.jetbrains\.kotlin\.jvm)$/, { test: "test" }],
  [/^checkstyle$/, { lint: "checkstyleMain" }],
  // `build` would also lint, test and sign the release of every flavour.
  [ANDROID, { build: "assembleDebug", test: "testVARIANTUnitTest", lint: "lint" }],
  [MULTIPLATFORM, { build: "build", test: "allTests" }],
  [ANDROID_APP, { build: "assembleDebug", dev: "installVARIANT" }],
  [/^(?:application|io\.ktor\.plugin|io\.micronaut\.application)$/, { start: "run" }],
  [SPRING_BOOT, { dev: "bootRun" }],
  [/^io\.quarkus$/, { dev: "quarkusDev" }],
  [/^io\.spring\.javaformat$/, { format: "format", lint: "checkFormat" }],
  [/^com\.diffplug\.spotless$/, { format: "spotlessApply", lint: "spotlessCheck" }],
  [/^org\.jlleitschuh\.gradle\.ktlint$/, { format: "ktlintFormat", lint: "ktlintCheck" }],
  [/^org\.jmailen\.kotlinter$/, { format: "formatKotlin" }],
  [/^(?:io\.gitlab\.arturbosch|dev)\.detekt$/, { lint: "detekt" }],
];

const NOT_THE_PRODUCT = /sample|example|demo|benchmark|catalog|test/i;

interface Applied {
  folder: string;
  /** The ids of the plugins that it applies. */
  plugins: string[];
  /** Those, and the ones that it declares with `apply false` for its subprojects. */
  known: string[];
  variant?: string;
}

export async function commandsOf(files: Files, build: Build, folder: string, gradle: string): Promise<Commands> {
  const own = await appliedIn(files, build, folder);
  const hasProjects = build.projects.members.size > 0 || build.projects.isOpen;
  const isParent = folder === build.root && hasProjects && !files.folders.has(join(folder, "src/main"));
  const tasks = isParent ? await tasksOfParent(files, build, own) : tasksOf(own);
  return Object.fromEntries(Object.entries(tasks).flatMap(([job, task]) => (task ? [[job, `${gradle} ${task}`]] : [])));
}

function tasksOf({ plugins, variant }: Pick<Applied, "plugins" | "variant">): Commands {
  const offered = TASKS.filter(([plugin]) => plugins.some((id) => plugin.test(id))).map(([, tasks]) => tasks);
  const { dev, test, ...others }: Commands = Object.assign({ build: "build", test: "test" }, ...offered);
  // Only a project that compiles Java has Checkstyle's task.
  if (others.lint === "checkstyleMain" && !plugins.some((id) => /^(?:java|application$|war$)/.test(id)))
    others.lint = undefined;
  const withVariant = (task: string | undefined, otherwise?: string): string | undefined =>
    task?.includes("VARIANT") ? (variant ? task.replace("VARIANT", variant) : otherwise) : task;
  return { ...others, dev: withVariant(dev), test: withVariant(test, "test") };
}

/** Gradle runs a task in every project below that has it, so a parent offers what its subprojects have. */
async function tasksOfParent(files: Files, build: Build, own: Applied): Promise<Commands> {
  const folders = [...build.projects.members].map((path) => build.projects.folderOf(`:${path.replaceAll("/", ":")}`));
  const members: Applied[] = [];
  for (const folder of folders) {
    const isProduct =
      isWithin(build.root, folder) && !isAbove(folder) && !NOT_THE_PRODUCT.test(files.relative(build.root, folder));
    if (isProduct && buildScriptIn(files, folder)) members.push(await appliedIn(files, build, folder));
  }
  const plugins = [own, ...members].flatMap((project) => project.plugins);
  const { lint, format } = tasksOf({ plugins });
  // Where the settings compute the projects, only the plugins that the parent names show what they are.
  const has = (plugin: RegExp): boolean =>
    (build.projects.isOpen ? [...own.known, ...plugins] : plugins).some((id) => plugin.test(id));
  const testTasks = new Set(members.map((member) => tasksOf(member).test).filter(Boolean));
  const isUniform = testTasks.size === 1 && !build.projects.isOpen;
  return {
    build: has(ANDROID_APP) ? "assembleDebug" : "build",
    // With multiplatform projects among others, only `check` reaches the tests of all.
    test: isUniform ? [...testTasks][0] : has(MULTIPLATFORM) ? "check" : "test",
    lint,
    format,
    dev: taskOfApplication(files, build, members, "dev"),
    start: taskOfApplication(files, build, members, "start"),
  };
}

/** A project with such a name is an application only so that its tests can be started. */
const RUNS_TESTS = /(?:^|[/-])(?:integration|e2e|tests?|benchmarks?)$/;

/** The task that runs the only application among the projects, or else the one called "app". */
function taskOfApplication(files: Files, build: Build, members: Applied[], job: "dev" | "start"): string | undefined {
  const runnable = members.filter((member) => tasksOf(member)[job] && !RUNS_TESTS.test(member.folder));
  const chosen =
    runnable.length === 1 ? runnable[0] : runnable.find(({ folder }) => pathOf(files, build.root, folder) === ":app");
  if (!chosen) return undefined;
  const path = pathOf(files, build.root, chosen.folder);
  return /^[\w:.-]+$/.test(path) && !build.projects.isRenamed ? `${path}:${tasksOf(chosen)[job]}` : undefined;
}

async function appliedIn(files: Files, build: Build, folder: string): Promise<Applied> {
  const projects = await projectWithParents(files, folder, build.root);
  const declarations = declarationsOf(projects, pathOf(files, build.root, folder));
  const idsOf = (isWanted: (isUsed: boolean) => boolean): string[] =>
    declarations.flatMap(({ dependency: { name }, isUsed }) =>
      name.startsWith("plugin:") && isWanted(isUsed) ? [name.slice("plugin:".length)] : [],
    );
  const script = buildScriptIn(files, folder);
  const isLibrary = NO_BOOT_JAR.test((script && (await files.text(script))) ?? "");
  const plugins = idsOf((isUsed) => isUsed).filter((id) => !(isLibrary && SPRING_BOOT.test(id)));
  const [own, ...parents] = projects;
  // A parent or a convention plugin may add flavours that the project's own scripts do not show.
  const isVariantKnown =
    plugins.some((id) => ANDROID.test(id)) &&
    parents.every(({ variant }) => variant === "Debug") &&
    !(await changesVariants(files, "."));
  return { folder, plugins, known: idsOf(() => true), variant: isVariantKnown ? own?.variant : undefined };
}
