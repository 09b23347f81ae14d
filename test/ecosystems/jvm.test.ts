import { describe, expect, test } from "vitest";
import { detectStack } from "../../src/index.js";
import { parserProperties } from "../properties.js";
import { commit, kinds, repo, scan, technology, versions } from "../support.js";
import { dependenciesOf, factsOf, listed } from "./reading.js";

const member = (report, path) => report.packages.find((found) => found.path === path);

const artifact = (coordinates, tag = "dependency", more = "") => {
  const [group, name, version] = coordinates.split(":");
  const pinned = version ? `<version>${version}</version>` : "";
  return `<${tag}><groupId>${group}</groupId><artifactId>${name}</artifactId>${pinned}${more}</${tag}>\n`;
};
const dependencies = (...all) => `<dependencies>\n${all.map((one) => artifact(one)).join("")}</dependencies>\n`;
const managed = (inner) => `<dependencyManagement>${inner}</dependencyManagement>\n`;
const bom = (name) => managed(`<dependencies>${artifact(name, "dependency", "<scope>import</scope>")}</dependencies>`);
const pom = (name, ...parts) =>
  `<project>\n<groupId>org.example</groupId><artifactId>${name}</artifactId><version>1.0</version>\n${parts.join("")}</project>\n`;

describe("Maven", () => {
  test("a starter takes the version of the parent, and the wrapper runs the commands", async () => {
    const report = await scan({
      mvnw: "",
      "pom.xml": pom(
        "shop",
        artifact("org.springframework.boot:spring-boot-starter-parent:3.4.1", "parent"),
        "<properties><java.version>21</java.version></properties>\n",
        `<!-- ${artifact("org.postgresql:postgresql:1")}${artifact("redis.clients:jedis:5")} -->\n`,
        dependencies("org.springframework.boot:spring-boot-starter", "org.postgresql:postgresql"),
        `<build><plugins>${artifact("org.springframework.boot:spring-boot-maven-plugin", "plugin")}</plugins></build>`,
      ),
    });
    expect(versions(report)).toEqual({ "spring-boot": "3.4.1", postgresql: null });
    expect(technology(report, "postgresql").evidence[0]).toMatchObject({ file: "pom.xml", line: 10 });
    expect(report.packages).toMatchObject([{ name: "shop", packageManager: "maven", runtimeVersion: "21" }]);
    expect(report.commands).toEqual({
      install: "./mvnw install -DskipTests",
      dev: "./mvnw spring-boot:run",
      start: "./mvnw spring-boot:run",
      build: "./mvnw package",
      test: "./mvnw test",
    });
  });

  const reactor = {
    mvnw: "",
    "pom.xml": pom(
      "root",
      "<modules><module>core</module><module>./apps/web/pom.xml</module></modules>",
      "<properties><orm>6.10</orm><quarkus>3.15.1</quarkus></properties>",
      managed(dependencies("org.hibernate.orm:hibernate-core:${orm}", "redis.clients:jedis:5.0.0")),
    ),
    "core/pom.xml": pom(
      "core",
      artifact("org.example:root:${revision}", "parent"),
      dependencies("org.hibernate.orm:hibernate-core"),
    ),
    "apps/web/pom.xml": pom(
      "web",
      artifact("org.example:root:1.0", "parent", "<relativePath>../..</relativePath>"),
      bom("io.quarkus.platform:quarkus-bom:${quarkus}"),
      dependencies("${project.groupId}:core:${project.version}", "io.quarkus:quarkus-rest"),
    ),
  };

  test("modules inherit properties and managed versions, and what is only managed does not count", async () => {
    const report = await scan(reactor);
    expect(versions(report)).toEqual({ hibernate: "6.10", quarkus: "3.15.1" });
    expect(member(report, "core").commands.test).toBe("../mvnw test");
    expect(member(report, "apps/web").commands.test).toBe("../../mvnw -f ../../pom.xml -pl apps/web -am test");
  });

  test("a module that is scanned alone finds its parent above", async () => {
    const report = await detectStack(`${commit(repo(reactor))}/apps/web`);
    expect(versions(report)).toEqual({ quarkus: "3.15.1" });
    expect(report.commands.build).toBe("../../mvnw -f ../../pom.xml -pl apps/web -am package");
  });

  test("a parent and a BOM are found anywhere in the repository, and a module's property wins", async () => {
    const report = await scan({
      "platform/pom.xml": pom("platform", managed(dependencies("org.hibernate.orm:hibernate-core:6.6.0"))),
      "base/pom.xml": pom(
        "base",
        "<properties><junit>4.12</junit></properties>",
        managed(dependencies("junit:junit:${junit}")),
      ),
      "app/pom.xml": pom(
        "app",
        artifact("org.example:base:1.0", "parent", "<relativePath/>"),
        "<properties><junit>4.13.2</junit></properties>",
        bom("org.example:platform:1.0"),
        `<profiles><profile>${dependencies("org.hibernate.orm:hibernate-core", "junit:junit")}</profile></profiles>`,
      ),
    });
    expect(versions(report)).toEqual({ hibernate: "6.6.0", junit: "4.13.2" });
  });

  test("a framework's own modules are not the public ones", async () => {
    const own = (name, ...parts) => pom(name, ...parts).replace("org.example", "io.quarkus");
    const report = await scan({ "pom.xml": own("quarkus-rest", dependencies("io.quarkus:quarkus-core:1.0")) });
    expect(versions(report)).toEqual({});
  });

  test("circular properties and parents cost only the version, and a broken pom only itself", async () => {
    const report = await scan({
      "pom.xml": pom(
        "loop",
        artifact("org.example:loop:1.0", "parent", "<relativePath>.</relativePath>"),
        "<properties><a>${b}${b}</a><b>${a}${a}</b></properties>",
        dependencies("junit:junit:${a}"),
      ),
      "other/pom.xml": "<project>\n<dependencies>\n</project>",
    });
    expect(versions(report)).toEqual({ junit: null });
    expect(report.diagnostics).toEqual([
      { code: "invalid-file", file: "other/pom.xml", message: "invalid XML at line 3: not well-formed" },
    ]);
  });

  test("Maven and Gradle side by side are one package, run by the one with a wrapper", async () => {
    const report = await scan({ "pom.xml": pom("both"), "build.gradle": "plugins { id 'java' }", gradlew: "" });
    expect(report.packages).toMatchObject([{ path: ".", packageManager: "gradle" }]);
    expect(report.diagnostics).toEqual([]);
  });

  parserProperties("pom.xml", reactor["pom.xml"], { "core/pom.xml": reactor["core/pom.xml"] });
});

describe("Gradle", () => {
  test.each([
    "implementation 'io.ktor:ktor-server-core:3.1.0'",
    "implementation group: 'io.ktor', name: 'ktor-server-core', version: ktor",
    'implementation(group = "io.ktor", name = "ktor-server-core", version = "3.1.0")',
    'implementation("io.ktor", "ktor-server-core", "3.1.0")',
    'implementation(\n  "org.example:other:1",\n  "io.ktor:ktor-server-core:$ktor"\n)',
    'implementation("io.ktor:ktor-server-core:${rootProject.ext.ktor}") { exclude group: "junit", module: "junit" }',
    'implementation("io.ktor:ktor-server-core:${property("from.properties")}")',
    'implementation "io.ktor:ktor-server-core:" + versions.ktor',
    'implementation(platform("io.ktor:ktor-bom:3.1.0")); api("io.ktor:ktor-server-core")',
    'api("io.ktor:ktor-server-core"); constraints { api("io.ktor:ktor-server-core:3.1.0"); api("junit:junit:4") }',
    'if (isServer) { add("implementation", "io.ktor:ktor-server-core:3.1.0") }',
    "implementation deps.server.core",
  ])("reads %s", async (declaration) => {
    const report = await scan({
      "gradle.properties": "from.properties = 3.1.0\n",
      "build.gradle": `ext { ktor = '3.1.0'; versions = [other: '9', ktor: '3.1.0'] }
        server.core = "io.ktor:ktor-server-core:$versions.ktor"
        unused.core = "junit:junit:4.13"
        dependencies {\n// implementation 'org.postgresql:postgresql:42'\n${declaration}\n}`,
    });
    expect(versions(report)).toEqual({ ktor: "3.1.0" });
  });

  const build = {
    gradlew: "",
    "settings.gradle.kts": 'rootProject.name = "depot"\ninclude(\n  ":services:api",\n  "shared",\n)\n',
    "gradle/libs.versions.toml": `[versions]\norm = { strictly = "6.6.0" }
      [libraries]\nhibernate_core = { module = "org.hibernate.orm:hibernate-core", version.ref = "orm" }
      unused = "redis.clients:jedis:5.0.0"\n[bundles]\ndata = ["hibernate-core"]
      [plugins]\nboot = { id = "org.springframework.boot", version = "3.4.1" }\nquarkus = "io.quarkus:3.15.1"`,
    "build.gradle.kts": `plugins { alias(libs.plugins.boot) apply false\n alias(libs.plugins.quarkus) apply false }
      subprojects { dependencies { testImplementation("junit:junit:4.13.2") } }`,
    "services/api/build.gradle.kts": `plugins { id("org.springframework.boot") }
      java { toolchain { languageVersion = JavaLanguageVersion.of(21) } }
      dependencies { implementation(libs.bundles.data); implementation(project(":shared")) }`,
    "shared/shared.gradle": "dependencies { api 'org.springframework.boot:spring-boot-starter' }",
  };

  test("projects share the catalog and the root's plugin versions, and `apply false` applies nothing", async () => {
    const report = await scan(build);
    expect(versions(report)).toEqual({ "spring-boot": "3.4.1", hibernate: "6.6.0", junit: "4.13.2" });
    expect(versions(member(report, "shared"))).toMatchObject({ "spring-boot": "3.4.1", junit: "4.13.2" });
    expect(report.commands).toEqual({
      dev: "./gradlew :services:api:bootRun",
      start: "./gradlew :services:api:bootRun",
      build: "./gradlew build",
      test: "./gradlew test",
    });
    expect(member(report, "services/api")).toMatchObject({
      runtimeVersion: "21",
      commands: { dev: "../../gradlew bootRun", build: "../../gradlew build" },
    });
  });

  test("a project that is scanned alone uses the build above only if that includes it", async () => {
    const root = commit(repo({ ...build, "stray/build.gradle.kts": "dependencies { api(libs.bundles.data) }" }));
    expect(versions(await detectStack(`${root}/services/api`))).toMatchObject({ hibernate: "6.6.0", junit: "4.13.2" });
    expect(versions(await detectStack(`${root}/stray`))).toEqual({});
  });

  test("convention plugins are support, and what they add counts where they are applied", async () => {
    const report = await scan({
      "settings.gradle.kts": 'pluginManagement { includeBuild("build-logic") }\ninclude("app")',
      "gradle/libs.versions.toml": build["gradle/libs.versions.toml"],
      "app/build.gradle.kts": 'plugins { id("my.data"); id("my.tests") }',
      "build-logic/settings.gradle.kts":
        'versionCatalogs { create("libs") { from(files("../gradle/libs.versions.toml")) } }',
      "build-logic/build.gradle.kts":
        'gradlePlugin { plugins { register("d") { id = "my.data"\nimplementationClass = "a.Data" } } }',
      "build-logic/src/main/kotlin/a/Data.kt":
        'class Data { fun apply() { dependencies { "api"(libs.findLibrary("hibernate.core").get()) } } }',
      "build-logic/src/main/kotlin/my.tests.gradle.kts": 'dependencies { testImplementation("junit:junit:4.13.2") }',
    });
    expect(kinds(report)).toEqual({ ".": "main", app: "main", "build-logic": "support" });
    expect(versions(member(report, "app"))).toMatchObject({ hibernate: "6.6.0", junit: "4.13.2" });
  });

  test("constants of buildSrc are told apart by their object, in multiplatform source sets too", async () => {
    const report = await scan({
      "buildSrc/src/main/kotlin/Deps.kt": `object Versions { const val ktor = "2.3.0" }
        object Libs { const val ktor = "io.ktor:ktor-server-core:\${Versions.ktor}" }`,
      "build.gradle.kts": `plugins { kotlin("multiplatform") version "2.1.0" }
        kotlin { sourceSets { jvmMain.dependencies { implementation(Libs.ktor) } } }`,
      "src/commonTest/kotlin/RoutesTest.kt": "",
    });
    expect(versions(report)).toMatchObject({ ktor: "2.3.0", "kotlin-multiplatform": "2.1.0" });
    expect(report.commands.test).toBe("gradle allTests");
  });

  test("the lock file gives versions, and no technologies", async () => {
    const report = await scan({
      "build.gradle": "dependencies { implementation 'io.ktor:ktor-server-core:3.+' }",
      "gradle.lockfile": `io.ktor:ktor-server-core:3.0.0=testRuntimeClasspath
io.ktor:ktor-server-core:3.1.2=compileClasspath,runtimeClasspath\nredis.clients:jedis:5.0.0=runtimeClasspath\n`,
    });
    expect(versions(report)).toEqual({ ktor: "3.1.2" });
  });

  test("scripts are applied from inside the scanned folder only, and an unclosed block is told", async () => {
    const root = repo({
      "outside.gradle": "dependencies { api 'redis.clients:jedis:5.0.0' }",
      "app/build.gradle": "apply from: '../outside.gradle'\napply from: \"$rootDir/gradle/tests.gradle\"",
      "app/gradle/tests.gradle": "\ndependencies {\n testImplementation 'junit:junit:4.13.2'",
    });
    const report = await detectStack(`${root}/app`);
    expect(versions(report)).toEqual({ junit: "4.13.2" });
    expect(report.diagnostics).toMatchObject([
      { code: "include-not-followed", file: "build.gradle" },
      { file: "gradle/tests.gradle", message: "invalid script at line 2: a block is never closed" },
    ]);
  });

  parserProperties("settings.gradle.kts", `${build["settings.gradle.kts"]}create("x") { from(files("a.toml")) }`);
  parserProperties(
    "build.gradle",
    `${build["build.gradle.kts"]}\next { v = '1.0'; all = [a: "g:a:$v"] }\napply plugin: 'java'\napply from: 'x.gradle'
    dependencies {\n api all.a, "g:b:\${property("v")}"\n api group: 'g', name: 'c', version: v\n api(kotlin("test"))\n}`,
    { "gradle/libs.versions.toml": build["gradle/libs.versions.toml"] },
  );
});

describe("sbt", () => {
  const definitions = `object V { val orm = "6.6.0" }
object Libraries {
  def hibernate(part: String): ModuleID = "org.hibernate.orm" % s"hibernate-$part" % V.orm
  val core = hibernate("core")
  // val cache = "redis.clients" % "jedis" % "5.0.0"
  val tests = "org.scalatest" %% "scalatest" % "3.2.19" % Test
}`;

  test("project/ defines the build and is no package", async () => {
    const report = await scan({
      "build.sbt":
        'val Name = "ledger"\nimport a.{Name => Other}\nname := Name\nlazy val web = project.in(file("web"))',
      "web/build.sbt": 'libraryDependencies += "junit" % "junit" % "4.13.2" % Test',
      "src/test/scala/LedgerSpec.scala": "",
      "project/build.sbt": "",
      "project/Dependencies.scala": definitions,
      "project/plugins.sbt": 'addSbtPlugin("org.scalameta" % "sbt-scalafmt" % "2.5.2")',
    });
    expect(versions(report)).toMatchObject({ hibernate: "6.6.0", scalatest: "3.2.19", junit: "4.13.2" });
    expect(technology(report, "redis")).toBeUndefined();
    expect(report.packages).toMatchObject([{ path: ".", name: "ledger", packageManager: "sbt" }, { path: "web" }]);
    expect(member(report, "web").commands).toEqual({});
    expect(report.commands).toEqual({
      install: "sbt update",
      build: "sbt compile",
      test: "sbt test",
      lint: "sbt scalafmtCheckAll",
      format: "sbt scalafmtAll",
    });
  });

  parserProperties("build.sbt", `scalaVersion := "3.3.1"\n${definitions}`);
});

test("a Gradle dependency may give its version in a block", async () => {
  const script = 'dependencies { testImplementation("junit:junit") { version { strictly("4.12") } } }';
  expect(versions(await scan({ "build.gradle.kts": script }))).toMatchObject({ junit: "4.12" });
});

test("an archetype's pom is no package", async () => {
  const report = await scan({
    "pom.xml": "<project/>",
    "src/main/resources/archetype-resources/pom.xml": "<project/>",
  });
  expect(kinds(report)).toEqual({ ".": "main" });
});

test("neither a release train's name nor an upper bound is an artifact's version", async () => {
  const script = `dependencies {
  implementation platform("io.projectreactor:reactor-bom:Dysprosium-SR1")
  implementation "io.projectreactor:reactor-core"
  implementation "org.slf4j:slf4j-api:(,2.0]"
}`;
  expect(await dependenciesOf({ "build.gradle": script })).toEqual([
    "io.projectreactor:reactor-bom Dysprosium-SR1 pinned runtime build.gradle:2",
    "io.projectreactor:reactor-core runtime build.gradle:3",
    "org.slf4j:slf4j-api runtime build.gradle:4",
  ]);
});

const versionsOf = async (contents) => (await dependenciesOf(contents)).map((one) => one.replace(/ \S+$/, ""));
const plugins = (...all) => `<build><plugins>${all.join("")}</plugins></build>`;
const properties = (name, value) => `<properties><${name}>${value}</${name}></properties>`;
const withModule = (ofParent, ofModule) => ({
  "pom.xml": pom("top", "<modules><module>web</module></modules>", ofParent),
  "web/pom.xml": pom("web", artifact("org.example:top:1.0", "parent"), ofModule),
});
const ofModule = async (contents) =>
  (await factsOf("JVM", contents, "web"))?.dependencies.map(
    ({ name, version, scope }) => `${name} ${version} ${scope}`,
  );

describe("Maven's inheritance", () => {
  const compiler = (tag, value) =>
    plugins(
      artifact(
        "org.apache.maven.plugins:maven-compiler-plugin",
        "plugin",
        `<configuration><${tag}>${value}</${tag}></configuration>`,
      ),
    );
  const profile = (inner) => `<profiles><profile><id>next</id>${inner}</profile></profiles>`;

  test.each([
    ["a release outranks a source", compiler("source", "1.8"), properties("maven.compiler.release", 17), "17"],
    [
      "the plugin's release outranks the property",
      compiler("release", 11),
      properties("maven.compiler.release", 17),
      "11",
    ],
    [
      "a parent outranks a profile that is off",
      properties("java.version", 17),
      profile(properties("java.version", 25)),
      "17",
    ],
    [
      "a profile that is off only fills a gap",
      properties("java.version", 17),
      profile(properties("maven.compiler.release", 25)),
      "17",
    ],
  ])("%s", async (_, top, web, version) =>
    expect((await factsOf("JVM", withModule(top, web), "web"))?.toolchains).toMatchObject([{ id: "java", version }]),
  );

  test("a module's entry replaces its parent's, and a test-jar is managed apart from its library", async () => {
    const testJar = artifact("a:kit:1", "dependency", "<type>test-jar</type><scope>test</scope>");
    const top = dependencies("a:db:1") + managed(`<dependencies>${testJar}${artifact("a:kit:1")}</dependencies>`);
    const web = `<dependencies>${artifact("a:db:2", "dependency", "<scope>test</scope>")}${artifact("a:kit")}</dependencies>`;
    expect(await ofModule(withModule(top, web))).toEqual(["a:db 2 development", "a:kit 1 runtime"]);
  });

  test("a plugin keeps its parent's version, and one that is not inherited stays there", async () => {
    const kept = artifact("com.diffplug.spotless:spotless-maven-plugin:2", "plugin", "<inherited>false</inherited>");
    const older = `<pluginManagement><plugins>${artifact("a:pack:2", "plugin")}</plugins></pluginManagement>`;
    const top = plugins(kept, artifact("a:pack:3", "plugin")).replace("<build>", `<build>${older}`);
    const contents = withModule(top, plugins(artifact("a:pack", "plugin")));
    expect(await ofModule(contents)).toEqual(["a:pack 3 development"]);
    expect((await factsOf("JVM", contents, "web"))?.defaultCommands.lint).toBeUndefined();
  });
});

test.each([
  ["io.micrometer:micrometer-tracing-bom", "io.micrometer:micrometer-core", undefined],
  ["io.micrometer:micrometer-tracing-bom", "io.micrometer:micrometer-tracing-bridge-otel", "1.2.0"],
  ["io.micrometer:micrometer-bom", "io.micrometer:micrometer-tracing", undefined],
  ["io.micrometer:micrometer-bom", "io.micrometer:micrometer-core", "1.2.0"],
  ["io.quarkus:quarkus-universe-bom", "io.quarkus:quarkus-arc", "1.2.0"],
  ["org.acme:acme-mail-bom", "org.acme:acme-core", undefined],
  ["org.acme:acme-mail-bom", "org.acme:acme-mail-smtp", "1.2.0"],
  ["org.springframework:spring-framework-bom", "org.springframework:spring-web", "1.2.0"],
])("%s gives %s the version %s", async (provider, name, version) => {
  const facts = await factsOf("JVM", { "pom.xml": pom("app", bom(`${provider}:1.2.0`), dependencies(name)) });
  expect(facts?.dependencies.find((one) => one.name === name)?.version).toBe(version);
});

test("Gradle's strict version is pinned, in a catalog too", async () =>
  expect(
    await versionsOf({
      "gradle/libs.versions.toml":
        '[libraries]\na = "x:a:1.7!!"\nb = { module = "x:b", version = "[1.7,1.8[!!1.7.25" }\n',
      "build.gradle": 'dependencies {\n  api libs.a\n  api libs.b\n  api "x:c:2.0!!"\n}\n',
    }),
  ).toEqual(["x:a 1.7 pinned runtime", "x:b 1.7.25 pinned runtime", "x:c 2.0 pinned runtime"]));

test("sbt: the build's own Scala, and modules that the product does not need", async () =>
  expect(
    await versionsOf({
      "build.sbt": `lazy val plugin = project.settings(scalaVersion := "2.12.18")
ThisBuild / scalaVersion := "3.3.1"
libraryDependencies ++= Seq("x" %% "a" % "1", ("x" %% "b" % "1").exclude("y", "z") % Test)
libraryDependencies ++= Seq("x" %% "c" % "1", "x" %% "d" % "1").map(_ % Test)
addCompilerPlugin("x" % "e" % "1")
mimaPreviousArtifacts := Set("x" %% "own" % "0.1")
`,
    }),
  ).toEqual([
    "org.scala-lang:scala3-library 3.3.1 pinned runtime",
    "x:a 1 pinned runtime",
    ...["b", "c", "d", "e"].map((name) => `x:${name} 1 pinned development`),
  ]));

test("Gradle takes maps and strings side by side, and versions under quoted keys", async () => {
  const script = `ext.versions = ['a-b': '1.0', "c.d": '2.0']
dependencies {
  api([name: 'one', group: 'g'], [version: versions['c.d'], 'group': 'g', 'name': 'two'], "g:three:\${versions.'a-b'}")
  api(mapOf("group" to "g", "name" to "four", "version" to "4.0"))
  api(kotlin("reflect", "1.9.0"))
}
`;
  expect(
    (await dependenciesOf({ "build.gradle": script })).map((one) => one.replace(/ (?:pinned )?runtime.*/, "")),
  ).toEqual(["g:four 4.0", "g:one", "g:three 1.0", "g:two 2.0", "org.jetbrains.kotlin:kotlin-reflect 1.9.0"]);
});

test("an sbt module's package URL names the artifact that its cross version resolves", async () => {
  const { dependencies } = await listed({
    "build.sbt": `scalaVersion := "2.13.12"
libraryDependencies += ("g" %% "a" % "1").cross(CrossVersion.for2_13Use3)
libraryDependencies += ("g" %% "b" % "1" % Test).cross(CrossVersion.for3Use2_13)
addCompilerPlugin("g" % "c" % "1" cross CrossVersion.full)
`,
    "project/build.properties": "sbt.version=1.9.0\n",
    "project/plugins.sbt": 'addSbtPlugin("g" % "d" % "1")\n',
  });
  expect(dependencies.flatMap(({ purl }) => /\/g\/(.+)@/.exec(purl)?.[1] ?? [])).toEqual([
    "a_3",
    "b_2.13",
    "c_2.13.12",
    "d_2.12_1.0",
  ]);
});
