import { describe, expect, test } from "vitest";
import { parserProperties, scanMemory } from "../properties.js";
import { ciRunning, commandsFor, dependenciesOf, graphOf } from "./reading.js";

const commandsOf = async (contents) => (await scanMemory(contents)).commands;
const testOf = async (contents, file) => (await commandsFor(contents, file)).test;

describe("Android", () => {
  const app = (settings = "") => ({
    gradlew: "",
    "settings.gradle": "include ':app'",
    "build.gradle": "plugins { id 'com.android.application' version '8.7.0' apply false }",
    "app/build.gradle": `plugins { id 'com.android.application' }\nandroid {\n${settings}\n}`,
    "app/src/test/kotlin/MapTest.kt": "",
  });
  const FLAVORS = `flavorDimensions += listOf("store", "abi")
    productFlavors {
      create("arm") { dimension = "abi" }
      create("play") { dimension = "store" }
      create("free") { dimension = "store"; isDefault = true }
    }`;

  test.each([
    ["", "Debug"],
    ["productFlavors { paid {}\n free {} }", "PaidDebug"],
    ["productFlavors { prod {}\n dev {} }", "DevDebug"],
    [FLAVORS, "FreeArmDebug"],
  ])("tasks name a variant that exists: %s", async (settings, variant) => {
    expect(await commandsOf(app(settings))).toEqual({
      dev: `./gradlew :app:install${variant}`,
      build: "./gradlew assembleDebug",
      test: `./gradlew test${variant}UnitTest`,
      lint: "./gradlew lint",
    });
    expect(await testOf(app(settings), "app/src/test/kotlin/MapTest.kt")).toBe(
      `cd app && ../gradlew test${variant}UnitTest --tests '*.MapTest'`,
    );
  });

  test.each([
    ["computed flavours", app("productFlavors { names.forEach { create(it) } }")],
    ["a filter", app("variantFilter { ignore = true }")],
    ["build logic", { ...app(), "buildSrc/src/main/kotlin/Flavors.kt": "fun a() { productFlavors { } }" }],
  ])("with %s, only the tasks of all variants are given", async (_, contents) => {
    expect(await commandsOf(contents)).toEqual({
      build: "./gradlew assembleDebug",
      test: "./gradlew test",
      lint: "./gradlew lint",
    });
    expect(await testOf(contents, "app/src/test/kotlin/MapTest.kt")).toBe("cd app && ../gradlew test");
  });

  test("a test that needs a device is not given to the unit tests' filter", async () => {
    expect(await testOf(app(), "app/src/androidTest/java/MapTest.java")).not.toContain("--tests");
  });

  parserProperties("app/build.gradle", app(FLAVORS)["app/build.gradle"], { "settings.gradle": "include ':app'" });
});

describe("Gradle", () => {
  const java = { "build.gradle": "plugins { id 'java' }", "src/main/java/A.java": "", "src/test/java/ATest.java": "" };

  test("a platform has no test task", async () => {
    expect(await commandsOf({ "build.gradle": "plugins { id 'java-platform' }" })).toEqual({ build: "gradle build" });
  });

  test("a wrapper without its jar is passed over", async () => {
    const wrapper = { gradlew: "CLASSPATH=gradle-wrapper.jar", "gradle/wrapper/gradle-wrapper.properties": "" };
    expect((await commandsOf({ ...java, ...wrapper })).test).toBe("gradle test");
  });

  test("a task that CI leaves out, or that publishes, is no test", async () => {
    const ci = ciRunning("gradle build -x test", "gradle test publish");
    expect((await commandsOf({ ...java, ...ci })).test).toBe("gradle test");
  });

  test("a root's own test runs in no subproject, and a helper has no filter", async () => {
    const build = { ...java, "settings.gradle": "include 'core'", "src/test/java/Clocks.java": "class Clocks {}" };
    expect(await testOf(build, "src/test/java/ATest.java")).toBe("gradle :test --tests '*.ATest'");
    expect(await testOf(build, "src/test/java/Clocks.java")).toBe("gradle test");
  });

  test("projects are edges, a built-in plugin is no dependency, and the lock file is listed whole", async () => {
    const build = {
      "settings.gradle": "include 'app', 'tide-tables'",
      "tide-tables/build.gradle": "",
      "app/build.gradle": `plugins { id 'java' }
        dependencies { implementation projects.tideTables
          implementation 'org.slf4j:slf4j-api:2.+'
          implementation 'com.example:open:[1.2,2)' }`,
      "app/gradle.lockfile": "org.slf4j:slf4j-api:2.0.16=runtimeClasspath\njunit:junit:4.13.2=testRuntimeClasspath\n",
    };
    expect(await graphOf("JVM", build)).toEqual({ ".": [], app: ["tide-tables"], "tide-tables": [] });
    expect(await dependenciesOf(build)).toEqual([
      "com.example:open 1.2 minimum runtime app/build.gradle:4",
      "org.slf4j:slf4j-api 2.0.16 locked runtime app/build.gradle:3",
      "junit:junit 4.13.2 locked development app/gradle.lockfile:2 indirect",
    ]);
  });

  test("a catalog in the settings script names real dependencies", async () => {
    const build = {
      "settings.gradle.kts":
        'dependencyResolutionManagement { versionCatalogs { create("libs") { library("log", "org.slf4j:slf4j-api:2.0.16") } } }',
      "build.gradle.kts": "dependencies { implementation(libs.log) }",
    };
    expect(await dependenciesOf(build)).toEqual(["org.slf4j:slf4j-api 2.0.16 pinned runtime build.gradle.kts:1"]);
  });

  test("a lock file that cannot be understood is named", async () => {
    const build = { "build.gradle": "dependencies { api 'junit:junit:4.+' }", "gradle.lockfile": "<html>" };
    expect((await scanMemory(build)).diagnostics).toMatchObject([{ code: "invalid-file", file: "gradle.lockfile" }]);
  });
});

describe("Maven", () => {
  const pom = (name, rest = "") =>
    `<project><groupId>a</groupId><artifactId>${name}</artifactId><version>1</version>\n${rest}</project>`;
  const uses = (group, name, rest = "") =>
    `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId>${rest}</dependency>\n`;
  const reactor = {
    "pom.xml": pom("all", "<modules><module>core</module><module>web</module></modules>"),
    "core/pom.xml": pom("core"),
    "core/src/test/java/TestTides.java": "class TestTides { @Test void rises() {} }",
    "web/pom.xml": pom(
      "web",
      `<dependencies>${uses("a", "core")}${uses("junit", "junit", "<version>4.13.2</version><scope>test</scope>")}</dependencies>`,
    ),
  };

  test("a sibling is an edge, and no dependency", async () => {
    expect(await graphOf("JVM", reactor)).toEqual({ ".": [], core: [], web: ["core"] });
    expect(await dependenciesOf(reactor)).toEqual(["junit:junit 4.13.2 pinned development web/pom.xml:3"]);
  });

  test("one file's test builds the siblings that it needs", async () => {
    expect(await testOf(reactor, "core/src/test/java/TestTides.java")).toBe("cd core && mvn test -Dtest=TestTides");
    expect(await testOf(reactor, "web/src/test/java/PageTest.java")).toBe(
      "cd web && mvn -f ../pom.xml -pl web -am test -Dtest=PageTest -Dsurefire.failIfNoSpecifiedTests=false",
    );
  });

  test("the wrapper pins Maven, and the compiler's release is the oldest Java", async () => {
    const report = await scanMemory({
      "pom.xml": pom("a", "<properties><maven.compiler.release>17</maven.compiler.release></properties>"),
      ".mvn/wrapper/maven-wrapper.properties": "distributionUrl=https://example.com/apache-maven-3.9.9-bin.zip",
    });
    expect(report.toolchains.map(({ id, version, kind }) => `${id} ${version} ${kind}`)).toEqual([
      "java 17 minimum",
      "maven 3.9.9 pinned",
    ]);
  });
});

test("sbt runs one suite by its name", async () => {
  expect(await testOf({ "build.sbt": "" }, "src/test/scala/TideSpec.scala")).toBe("sbt 'testOnly *TideSpec'");
});

describe("a convention plugin that calls functions of its build logic", () => {
  const logic = "build-logic/src/main/kotlin";
  const build = {
    "settings.gradle.kts": 'includeBuild("build-logic")\ninclude(":app")',
    "app/build.gradle.kts": 'plugins { id("shop.application") }',
    "build-logic/build.gradle.kts": "plugins { `kotlin-dsl` }",
    [`${logic}/shop.application.gradle.kts`]: 'plugins { id("com.android.application") }\nconfigureStyle()',
    [`${logic}/Style.kt`]: `internal fun Project.configureStyle() {
  configureSpotless(isStrict = true)
}
private fun Project.configureSpotless(
  isStrict: Boolean,
) {
  apply(plugin = "com.diffplug.spotless")
  configureStyle()
}
fun Project.configureDetekt() {
  apply(plugin = "io.gitlab.arturbosch.detekt")
}`,
  };

  test("applies what they apply, and nothing of the functions beside them", async () => {
    expect(await commandsOf(build)).toMatchObject({ format: "gradle spotlessApply", lint: "gradle spotlessCheck" });
  });

  const { [`${logic}/Style.kt`]: functions, ...beside } = build;
  parserProperties(`${logic}/Style.kt`, functions, beside);
});

test.each([
  ["kotlin { jvmToolchain(libs.versions.jdk.get().toInt()) }", "pinned"],
  ["java.toolchain.languageVersion = JavaLanguageVersion.of(libs.versions.jdk.get())", "pinned"],
  ["java { sourceCompatibility = JavaVersion.toVersion(libs.versions.jdk.get()) }", "minimum"],
  ["tasks.withType<JavaCompile> { options.release.set(21) }", "minimum"],
  ["tasks.compileJava { options.release = 21 }", "minimum"],
])("Java's release in %s", async (script, kind) => {
  const report = await scanMemory({
    "build.gradle.kts": script,
    "gradle/libs.versions.toml": '[versions]\njdk = "21"',
  });
  expect(report.toolchains).toMatchObject([{ id: "java", version: "21", kind, file: "build.gradle.kts", line: 1 }]);
});

test.each([
  ["org.jenkins-ci.plugins", "4.88"],
  ["org.apache.maven.plugins", "43"],
  ["com.azure", "1.2.30"],
])("a parent in %s does not give its version to the projects of that group", async (group, version) => {
  const pom = `<project><parent><groupId>${group}</groupId><artifactId>parent</artifactId><version>${version}</version></parent>
<artifactId>own</artifactId><version>0.1</version><dependencies><dependency><groupId>${group}</groupId><artifactId>other</artifactId></dependency></dependencies></project>`;
  expect(await dependenciesOf({ "pom.xml": pom })).toEqual([
    `${group}:other runtime pom.xml:2`,
    `${group}:parent ${version} pinned runtime pom.xml:1`,
  ]);
});

test.each([
  ["", undefined],
  ["<activation><property><name>release</name></property></activation>", undefined],
  ["<activation><property><name>!quick</name></property></activation>", "mvn spotless:apply"],
  ["<activation><jdk>[17,)</jdk></activation>", "mvn spotless:apply"],
])("a plugin of a profile gives a command only if the profile needs no flag: %s", async (activation, format) => {
  const plugin = "<groupId>com.diffplug.spotless</groupId><artifactId>spotless-maven-plugin</artifactId>";
  const profile = `<profile>${activation}<build><plugins><plugin>${plugin}</plugin></plugins></build></profile>`;
  expect((await commandsOf({ "pom.xml": `<project><profiles>${profile}</profiles></project>` })).format).toBe(format);
});

test("sbt: the older syntax for Scala's version, and a list of overrides", async () => {
  const build = `scalaVersion in ThisBuild := "2.12.18"
dependencyOverrides ++= Seq(
  "io.netty" % "netty-all" % "4.1.0"
)
libraryDependencies += "org.typelevel" %% "cats-core" % "2.9.0"`;
  expect(await dependenciesOf({ "build.sbt": build })).toEqual([
    "org.scala-lang:scala-library 2.12.18 pinned runtime build.sbt:1",
    "org.typelevel:cats-core 2.9.0 pinned runtime build.sbt:5",
  ]);
});

const SPRING = { "build.gradle": 'dependencies { implementation "org.springframework:spring-core:$spring" }' };
parserProperties("gradle.lockfile", "# a\norg.springframework:spring-core:6.1.0=runtimeClasspath,a\nempty=\n", SPRING);
parserProperties("gradle.properties", "# a\nspring = 6.1.0\norg.gradle.jvmargs: -Xmx2g\n", SPRING);
parserProperties(
  "gradle/wrapper/gradle-wrapper.properties",
  "distributionUrl=https\\://example.com/gradle-8.5-bin.zip\n",
  SPRING,
);
