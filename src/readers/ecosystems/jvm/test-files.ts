// The command for some test classes, in Maven, Gradle and sbt.
import { groupBy, unique } from "../../../base/collections.js";
import { join, nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Workplace } from "../program.js";

export const TEST_SOURCE = /(?:^|\/)src\/(?:test|\w+Test)\/.*\.(?:java|kt|scala|groovy)$/;
const TEST_NAME = /(?:Tests?|TestCase|Spec|Suite|IT|ITCase)$/;
/** The classes that Maven's Failsafe plugin runs, and `mvn test` does not. */
const INTEGRATION_TEST = /^IT[A-Z]|IT(?:Case)?$/;

export async function frameworksOf(file: string, place: Workplace): Promise<readonly string[] | undefined> {
  // Bazel prescribes no folder for tests.
  const mayBeTest = place.facts.manager === "bazel" ? /\.(?:java|kt|scala)$/.test(file) : TEST_SOURCE.test(file);
  return mayBeTest && (await testClassesOf([file], place)).length > 0 ? undefined : [];
}

/** A test class has its file's name. A helper or an abstract class is left out, as a filter would find no test in it. */
async function testClassesOf(tests: readonly string[], { files, folder }: Workplace): Promise<string[]> {
  const names: string[] = [];
  for (const file of tests) {
    const name = nameOf(file).replace(/\.\w+$/, "");
    const text = await files.glance(join(folder, file));
    const isAbstract = /\babstract class (\w+)/.exec(text)?.[1] === name;
    // A class with no test annotation may inherit its tests, or be a specification in Kotlin, Scala or Groovy.
    const mayInherit =
      text === "" || !file.endsWith(".java") || /\b(?:extends|implements)\b|@(?:Suite|RunWith)\b/.test(text);
    const hasTests =
      /@[\w.]{0,40}(?:Test|TestFactory|TestTemplate|Property|Theory)\b(?<!(?:Boot|Mvc|Jpa|Quarkus)Test)/.test(text);
    if (!isAbstract && (hasTests || (TEST_NAME.test(name) && mayInherit))) names.push(name);
  }
  return unique(names);
}

/** It extends the default, which names the wrapper and the module. With `-am`, other modules must not fail for lacking the test. */
export async function mavenTests(tests: readonly string[], place: Workplace): Promise<string | undefined> {
  const { manager, defaultCommands } = place.facts;
  const { test } = defaultCommands;
  const names = await testClassesOf(tests, place);
  if (names.length === 0 || manager !== "maven" || !test) return undefined;
  // Without Failsafe, Surefire runs any class that it is given by name.
  const failsafe = names.some((name) => INTEGRATION_TEST.test(name)) ? await failsafeFlags(place) : undefined;
  const integration = names.filter((name) => failsafe && INTEGRATION_TEST.test(name));
  const unit = names.filter((name) => !integration.includes(name));
  const hasOtherModules = test.includes(" -am ");
  return [
    failsafe ? test.replace(/ test$/, " verify") : test,
    ...(failsafe ? [...failsafe, shellWord(`-Dit.test=${integration.join(",")}`)] : []),
    ...(failsafe && hasOtherModules
      ? ["-Dfailsafe.failIfNoSpecifiedTests=false -Dit.failIfNoSpecifiedTests=false"]
      : []),
    shellWord(`-Dtest=${unit.join(",") || "none"}`),
    ...(hasOtherModules || unit.length === 0 ? ["-Dsurefire.failIfNoSpecifiedTests=false"] : []),
  ].join(" ");
}

/** The flags that switch Failsafe on. Undefined if the module's pom and those above it do not use it. */
async function failsafeFlags({ files, folder }: Workplace): Promise<string[] | undefined> {
  const poms = files.ancestors(folder).flatMap((above) => files.pick(above, "pom.xml") ?? []);
  const text = blankComments((await Promise.all(poms.map((pom) => files.text(pom)))).join("\n"), SYNTAX.markup);
  const unskipped = text.includes("<skipITs>true") ? ["-DskipITs=false"] : [];
  // Every second part is a profile, or settings for plugins that need not be used.
  const parts = text.split(/<\/?(?:profile|pluginManagement)>/);
  const usesIt = (part: string): boolean => part.includes(">maven-failsafe-plugin<");
  // With no goals of its own, it runs only if a parent such as Spring Boot's gives it some.
  if (!text.includes(">integration-test</goal>") && !text.includes("spring-boot-starter-parent")) return undefined;
  if (parts.some((part, i) => i % 2 === 0 && usesIt(part))) return unskipped;
  const profile = parts
    .filter(usesIt)
    .map((part) => /^\s*<id>([\w.-]+)</.exec(part)?.[1])
    .find(Boolean);
  return profile ? [`-P${profile}`, ...unskipped] : undefined;
}

export async function gradleTests(tests: readonly string[], place: Workplace): Promise<string | undefined> {
  const { manager, defaultCommands, workspace } = place.facts;
  const [program, usual] = defaultCommands.test?.split(" ") ?? [];
  if (!usual || manager !== "gradle") return undefined;
  // Without the colon, the root's task would also run in its subprojects, and fail where there is no such test.
  const colon = workspace === place.folder ? ":" : "";
  const tasks: string[] = [];
  for (const [sourceSet, own] of groupBy(tests, (file) => /^src\/(\w+)\//.exec(file)?.[1] ?? "")) {
    const names = await testClassesOf(own, place);
    const filters = names.map((name) => ` --tests ${shellWord(`*.${name}`)}`).join("");
    const task = taskForFilter(sourceSet, usual, place);
    if (names.length > 0 && sourceSet === "androidTest") tasks.push(`${colon}connectedAndroidTest`);
    else if (names.length > 0 && task) tasks.push(colon + task + filters);
    else return undefined;
  }
  return `${program} ${tasks.join(" ")}`;
}

/**
 * A source set such as integrationTest has a task of its own name. Android's `test` and Kotlin's `allTests` are groups of
 * tasks, and take no filter.
 */
function taskForFilter(sourceSet: string, usual: string, { facts }: Workplace): string | undefined {
  if (usual === "allTests") return sourceSet === "jvmTest" || sourceSet === "desktopTest" ? sourceSet : undefined;
  const isGroup = usual === "test" && facts.dependencies.some(({ name }) => name.startsWith("plugin:com.android."));
  if (isGroup) return undefined;
  return sourceSet === "test" ? usual : sourceSet;
}

/** Only a build's root has a default test command. Started in a subproject's folder, sbt would see a separate build. */
export async function sbtTest(file: string, place: Workplace): Promise<string | undefined> {
  const [name] = place.facts.defaultCommands.test ? await testClassesOf([file], place) : [];
  return name && `sbt ${shellWord(`testOnly *${name}`)}`;
}
