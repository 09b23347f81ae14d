import { join } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Program, Workplace } from "../program.js";

const MAVEN = "mvn|mvnw ...";
const GRADLE = "gradle|gradlew ...";
const TEST_FILE = /(?:^|\/)src\/\w*[tT]est\w*\/.*(?:Tests?|TestCase|Spec|Suite)\.(?:java|kt|scala|groovy)$/;
const SKIPS_TESTS = ["-DskipTests", "-Dmaven.test.skip"];

export const programs: readonly Program[] = [
  { call: `${MAVEN} spring-boot:run|quarkus:dev|mn:run`, job: "dev" },
  { call: `${MAVEN} spotless:check|checkstyle:check|spring-javaformat:validate|pmd:check`, job: "lint" },
  { call: `${MAVEN} spotless:apply|spring-javaformat:apply`, job: "format", note: "rewrites" },
  { call: `${MAVEN} package|install|verify`, flags: SKIPS_TESTS, job: "build" },
  { call: `${MAVEN} test|verify|package|install`, job: "test", forFile: mavenTest, takes: TEST_FILE },
  { call: `${MAVEN} compile`, job: "build" },

  { call: `${GRADLE} *connected*Test|*connectedCheck|*AndroidTest`, job: "e2e" },
  { call: `${GRADLE} test|*:test|test*|*:test*|*Test|*Tests`, job: "test", forFile: gradleTest, takes: TEST_FILE },
  { call: `${GRADLE} *spotlessApply|*ktlintFormat`, job: "format", note: "rewrites" },
  { call: `${GRADLE} *spotlessCheck|*ktlintCheck|*detekt|lint*|*:lint*|*checkstyle*|checkFormat`, job: "lint" },
  { call: `${GRADLE} bootRun|quarkusDev`, job: "dev" },
  { call: `${GRADLE} check`, job: "check" },
  { call: `${GRADLE} build|*:build|assemble*|*:assemble*`, job: "build" },

  {
    call: "sbt ... test|+test",
    job: "test",
    forFile: (file) => `sbt ${shellWord(`testOnly *${classOf(file)}`)}`,
    takes: TEST_FILE,
  },
  { call: "sbt ... scalafmtCheck*", job: "lint" },
  { call: "sbt ... scalafmt*", job: "format", note: "rewrites" },
  { call: "sbt ... compile", job: "build" },
  { call: "bazel|bazelisk test", job: "test" },
  { call: "bazel|bazelisk build", job: "build" },
];

/** A test class has its file's name. */
function classOf(file: string): string {
  return file.slice(file.lastIndexOf("/") + 1, file.lastIndexOf("."));
}

/** The package's default has the wrapper and the module. The modules that it builds first have no such test. */
function mavenTest(file: string, { facts }: Workplace): string | undefined {
  const { test } = facts.defaultCommands;
  return test && `${test} ${shellWord(`-Dtest=${classOf(file)}`)} -Dsurefire.failIfNoSpecifiedTests=false`;
}

/** Only a JVM's own `test` task takes a filter. On Android, that is a group of tasks. */
function gradleTest(file: string, { files, folder, facts }: Workplace): string | undefined {
  const { test } = facts.defaultCommands;
  const isAndroid = files.has(join(folder, "src/main/AndroidManifest.xml"));
  return test?.endsWith("test") && !isAndroid ? `${test} --tests ${shellWord(`*.${classOf(file)}`)}` : undefined;
}
