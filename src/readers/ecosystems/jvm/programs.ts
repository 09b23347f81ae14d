import { join, nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Program, Tools, Workplace } from "../program.js";
import { lacksReleaseKey } from "./gradle/signing.js";

const MAVEN = "mvn|mvnw ...";
const GRADLE = "gradle|gradlew ...";
const SKIPS_TESTS = ["-DskipTests", "-Dmaven.test.skip"];
/** These write reports, often over the network. */
const REPORTS = "javadoc:*|jacoco:report*|jacoco*Report|coveralls:*|sonar:*";
const TEST_SOURCE = /(?:^|\/)src\/(?:test|\w+Test)\/.*\.(?:java|kt|scala|groovy)$/;
const TEST_NAME = /(?:Tests?|TestCase|Spec|Suite)$/;

/** A task may have a project's path before its name. */
function gradle(...tasks: string[]): string {
  return `${GRADLE} ${tasks.flatMap((task) => [task, `*:${task}`]).join("|")}`;
}

/** All its tasks are in one project of tests or samples, as in `gradlew native-tests:test`. */
function picksSideProject(words: readonly string[]): boolean {
  const tasks = words.slice(1).filter((word) => !word.startsWith("-"));
  return (
    tasks.length > 0 && tasks.every((task) => /(?:^|[:_-])(?:tests?|samples?|examples?)(?:[_-][\w-]+)?:/.test(task))
  );
}

const TABLE: readonly Program[] = [
  { call: `${MAVEN} deploy|deploy:*|site-deploy|release:*|jib:build|jreleaser:*`, job: "deploy" },
  { call: `${MAVEN} spring-boot:run|quarkus:dev|mn:run`, job: "dev" },
  { call: `${MAVEN} package|install|verify`, flags: SKIPS_TESTS, job: "build" },
  { call: `${MAVEN} test|verify|package|install`, job: "test", forFile: mavenTest, takes: TEST_SOURCE },
  { call: `${MAVEN} spotless:check|checkstyle:check|spring-javaformat:validate|pmd:check|spotbugs:check`, job: "lint" },
  { call: `${MAVEN} spotless:apply|spring-javaformat:apply`, job: "format", note: "rewrites" },
  { call: `${MAVEN} compile`, job: "build" },

  { call: gradle("publish*", "upload*", "closeAndRelease*", "jib", "jreleaser*"), job: "deploy" },
  // In `build -x test`, the name is that of a task to leave out.
  { call: gradle("build", "assemble"), flags: ["-x", "--exclude-task"], job: "build" },
  { call: gradle("connected*", "createManagedDevice*"), job: "e2e" },
  { call: gradle("assemble*Test", "compile*", "testClasses"), job: "check" },
  { call: gradle("*AndroidTest"), job: "e2e" },
  {
    call: gradle("test*", "*Test", "*Tests"),
    job: "test",
    forFile: gradleTest,
    takes: TEST_SOURCE,
    picksPart: picksSideProject,
  },
  { call: gradle("spotlessApply", "ktlintFormat", "formatKotlin"), job: "format", note: "rewrites" },
  {
    call: gradle("spotlessCheck", "ktlintCheck", "detekt*", "lint*", "checkstyle*", "checkFormat"),
    job: "lint",
    picksPart: picksSideProject,
  },
  { call: gradle("bootRun", "quarkusDev", "install*Debug"), job: "dev" },
  { call: gradle("check"), job: "check" },
  { call: gradle("assemble*Release", "bundle*Release"), job: "build", worksIn: canSignRelease },
  { call: gradle("build", "assemble*"), job: "build" },

  { call: "sbt ... publish|+publish|publishSigned|+publishSigned|ci-release", job: "deploy" },
  { call: "sbt ... test|+test", job: "test", forFile: sbtTest, takes: TEST_SOURCE },
  { call: "sbt ... scalafmtCheck*|scalafmtSbtCheck", job: "lint" },
  { call: "sbt ... scalafmt*", job: "format", note: "rewrites" },
  { call: "sbt ... compile", job: "build" },
];

async function canSignRelease({ files, folder }: Workplace): Promise<boolean> {
  const script = files.pick(folder, "app/build.gradle.kts", "app/build.gradle", "build.gradle.kts", "build.gradle");
  return !script || !(await lacksReleaseKey(files, script, folder));
}
export const programs: readonly Program[] = TABLE.map((program) => ({ ...program, onlyInCi: REPORTS }));

/** A test class has its file's name. Undefined for a helper, for which a filter would find nothing. */
async function testClassOf(file: string, { files, folder }: Workplace): Promise<string | undefined> {
  const name = nameOf(file).replace(/\.\w+$/, "");
  const hasTests = async (): Promise<boolean> =>
    /@(?:Parameterized)?Test\b/.test((await files.source(join(folder, file))) ?? "");
  // Maven leaves the classes that end in IT to another plugin.
  return TEST_NAME.test(name) || (!name.endsWith("IT") && (await hasTests())) ? name : undefined;
}

/**
 * It extends the default, which names the wrapper and the module. With `-am`, other modules must not fail for lacking
 * the test.
 */
async function mavenTest(file: string, place: Workplace): Promise<string | undefined> {
  const { manager, defaultCommands } = place.facts;
  const name = await testClassOf(file, place);
  if (!name || manager !== "maven" || !defaultCommands.test) return undefined;
  const allowNoMatch = defaultCommands.test.includes(" -am ") ? " -Dsurefire.failIfNoSpecifiedTests=false" : "";
  return `${defaultCommands.test} ${shellWord(`-Dtest=${name}`)}${allowNoMatch}`;
}

async function gradleTest(file: string, place: Workplace): Promise<string | undefined> {
  const { manager, defaultCommands, workspace } = place.facts;
  const [program, usual] = defaultCommands.test?.split(" ") ?? [];
  const name = await testClassOf(file, place);
  const task = usual && taskForFilter(file, usual, place);
  if (!name || !task || manager !== "gradle") return undefined;
  // Without the colon, the root's task would also run in its subprojects, and fail where there is no such test.
  return `${program} ${workspace === place.folder ? ":" : ""}${task} --tests ${shellWord(`*.${name}`)}`;
}

/** Android's `test` and Kotlin's `allTests` are groups of tasks, and take no filter. */
function taskForFilter(file: string, usual: string, { facts }: Workplace): string | undefined {
  const sourceSet = /^src\/(\w+)\//.exec(file)?.[1];
  if (usual === "allTests") return sourceSet === "jvmTest" || sourceSet === "desktopTest" ? sourceSet : undefined;
  const isGroup = usual === "test" && facts.dependencies.some(({ name }) => name.startsWith("plugin:com.android."));
  return sourceSet === "test" && !isGroup ? usual : undefined;
}

/** Only a build's root has a default test command. Started in a subproject's folder, sbt would see a separate build. */
async function sbtTest(file: string, place: Workplace): Promise<string | undefined> {
  const name = place.facts.defaultCommands.test && (await testClassOf(file, place));
  return name && `sbt ${shellWord(`testOnly *${name}`)}`;
}

export const tests: Tools["tests"] = { path: /test|spec|(?:^|\/)src\/it\//i };
