import type { Program, Tools, Workplace } from "../program.js";
import { gradleTasks, mavenExecutions } from "./attached.js";
import { lacksReleaseKey } from "./gradle/signing.js";
import { gradleTests, mavenTests, sbtTest, TEST_SOURCE } from "./test-files.js";

export { frameworksOf } from "./test-files.js";

const MAVEN = "mvn|mvnw ...";
const GRADLE = "gradle|gradlew ...";
const SKIPS_TESTS = ["-DskipTests", "-Dmaven.test.skip"];
/** These write reports, often over the network. */
const REPORTS = "javadoc:*|jacoco:*|jacoco*Report|coveralls:*|sonar:*|coverage|coverageReport|coverageAggregate";

/** A task may have a project's path before its name. */
function gradle(...tasks: string[]): string {
  return `${GRADLE} ${tasks.flatMap((task) => [task, `*:${task}`]).join("|")}`;
}

/** All its tasks are in one project of tests or samples, as in `gradlew native-tests:test`. */
function picksSideProject(words: readonly string[]): boolean {
  const tasks = words.slice(1).filter((word) => !word.startsWith("-"));
  return (
    tasks.length > 0 &&
    tasks.every((task) =>
      /(?:^|[:_-])(?:tests?|integration|e2e|acceptance|samples?|examples?)(?:[_-][\w-]+)?:/.test(task),
    )
  );
}

/** It names a goal or task beside the tests, or a Maven profile, which may add any. */
function doesMore(words: readonly string[]): boolean {
  const isValue = (i: number): boolean => /^(?:-f|--file|-s|--settings|-T|-pl|-p|-x|--tests)$/.test(words[i - 1] ?? "");
  const isForTests = (word: string): boolean => /^(?:clean|verify|check)$|test|javadoc|jacoco|sonar|cover/i.test(word);
  const isMaven = words[0]?.includes("mvn");
  return words.some((word, i) =>
    word.startsWith("-") ? isMaven && word.startsWith("-P") : i > 0 && !isValue(i) && !isForTests(word),
  );
}

const TABLE: readonly Program[] = [
  { call: `${MAVEN} deploy|deploy:*|site-deploy|release:*|jib:build|jreleaser:*`, job: "deploy" },
  { call: `${MAVEN} spring-boot:run|mn:run`, job: "dev", alsoDoes: "start" },
  { call: `${MAVEN} quarkus:dev`, job: "dev" },
  { call: `${MAVEN} package|install|verify`, flags: SKIPS_TESTS, job: "build" },
  { call: `${MAVEN} test|verify|package|install`, job: "test", doesMore, forTests: mavenTests, takes: TEST_SOURCE },
  { call: `${MAVEN} spotless:check|checkstyle:check|spring-javaformat:validate|pmd:check|spotbugs:check`, job: "lint" },
  { call: `${MAVEN} spotless:apply|spring-javaformat:apply|fmt:format|ktlint:format`, job: "format", note: "rewrites" },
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
    doesMore,
    forTests: gradleTests,
    takes: TEST_SOURCE,
    picksPart: picksSideProject,
  },
  { call: gradle("spotlessApply", "ktlintFormat", "formatKotlin"), job: "format", note: "rewrites" },
  {
    call: gradle("spotlessCheck", "ktlintCheck", "detekt*", "lint*", "checkstyle*", "checkFormat"),
    job: "lint",
    picksPart: picksSideProject,
  },
  { call: gradle("bootRun", "bootRunLocal", "bootRunDev"), job: "dev", alsoDoes: "start" },
  { call: gradle("quarkusDev", "install*Debug"), job: "dev" },
  { call: gradle("check"), job: "check" },
  { call: gradle("assemble*Release", "bundle*Release"), job: "build", worksIn: canSignRelease },
  { call: gradle("build", "assemble*"), job: "build" },

  { call: "sbt ... publish|+publish|publishSigned|+publishSigned|ci-release", job: "deploy" },
  { call: "sbt ... test|+test", job: "test", forFile: sbtTest, takes: TEST_SOURCE },
  { call: "sbt ... scalafmtCheck*|scalafmtSbtCheck", job: "lint" },
  { call: "sbt ... scalafmt*", job: "format", note: "rewrites" },
  { call: "sbt ... compile", job: "build" },
  { call: "sbt run $", job: "dev", alsoDoes: "start" },
];

/** An old CI file may still call Maven in a build that has moved to Gradle. */
function hasPom({ files }: Workplace): boolean {
  return files.find("pom.xml").length > 0;
}

async function canSignRelease({ files, folder }: Workplace): Promise<boolean> {
  const script = files.pick(folder, "app/build.gradle.kts", "app/build.gradle", "build.gradle.kts", "build.gradle");
  return !script || !(await lacksReleaseKey(files, script, folder));
}
export const programs: readonly Program[] = TABLE.map((program) => ({
  ...program,
  onlyInCi: REPORTS,
  ...(program.call.startsWith(MAVEN) && { sideCommands: mavenExecutions, worksIn: hasPom }),
  ...(program.call.startsWith(GRADLE) && { sideCommands: gradleTasks }),
}));

export const tests: Tools["tests"] = { path: /test|spec|(?:^|\/)src\/it\//i };

/** `mvn install` also signs and documents the jar, which may need a key. Only modules need each other installed. */
export function installForSetup({ facts }: Workplace, install: string): string {
  if (facts.manager !== "maven") return install;
  return facts.workspace === undefined ? install.replace(/ install -DskipTests$/, " test-compile") : install;
}
