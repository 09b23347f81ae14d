import { folderOf, join } from "../../../../base/paths.js";
import { shellPath } from "../../../../base/quoting.js";
import type { Commands, ToolchainVersion } from "../../../../base/terms.js";
import type { Files } from "../../../../tree/files.js";
import type { PackageFacts } from "../../facts.js";
import { javaRelease } from "../versions.js";
import { wayUp, wrapperFor } from "../wrapper.js";
import { dependenciesOf, expand } from "./dependencies.js";
import { aggregatorOf } from "./modules.js";
import { type Pom, readPom } from "./pom.js";
import { lineageOf } from "./relatives.js";

/** The goal that a plugin offers for a job, by the plugin's artifact. */
const GOALS: readonly [plugin: string, job: keyof Commands, goal: string][] = [
  ["spring-boot-maven-plugin", "dev", "spring-boot:run"],
  ["quarkus-maven-plugin", "dev", "quarkus:dev"],
  ["micronaut-maven-plugin", "dev", "mn:run"],
  ["javafx-maven-plugin", "start", "javafx:run"],
  ["spring-javaformat-maven-plugin", "format", "spring-javaformat:apply"],
  ["spring-javaformat-maven-plugin", "lint", "spring-javaformat:validate"],
  ["fmt-maven-plugin", "format", "fmt:format"],
  ["ktlint-maven-plugin", "format", "ktlint:format"],
  ["spotless-maven-plugin", "format", "spotless:apply"],
  ["spotless-maven-plugin", "lint", "spotless:check"],
];

/** The compiler plugin's settings and the properties that stand for them. With a release, it ignores `source`. */
const RELEASE_TAGS = ["release", "maven.compiler.release", "source", "java.version", "maven.compiler.source"];

export async function readMaven(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "pom.xml");
  if (!file) return undefined;
  const pom = await readPom(files, file);
  const lineage = await lineageOf(files, pom);
  const aggregator = await aggregatorOf(files, folder);
  const dependencies = await dependenciesOf(files, lineage);
  if (
    pom.activePlugins.includes("maven-toolchains-plugin") &&
    (await files.text(file))?.includes(">toolchain</goal>")
  ) {
    files.diagnostics.add(
      "needs-outside-file",
      file,
      "the toolchains plugin needs a JDK listed in ~/.m2/toolchains.xml",
    );
  }
  const wrapper = await wrapperFor(files, folder, aggregator ?? folder, "maven");
  const maven = wrapper.program;
  // Alone, a module cannot find the siblings that it needs until they are installed.
  const needsSiblings = aggregator !== undefined && dependencies.some(({ scope }) => scope === "local");
  const build = needsSiblings
    ? `${maven} -f ${wayUp(files, folder, aggregator)}pom.xml -pl ${shellPath(files.relative(aggregator, folder))} -am`
    : maven;
  return {
    manager: "maven",
    isManagerFixed: wrapper.isPresent,
    name: expand(lineage, pom.artifact),
    version: expand(lineage, pom.version),
    manifests: [file],
    kind: aggregator !== undefined && pom.buildsNothing ? "support" : undefined,
    toolchains: [...javaIn(lineage), ...wrapper.toolchains],
    workspace: aggregator ?? (pom.modules.size > 0 || pom.findsModules ? folder : undefined),
    dependencies,
    defaultCommands: {
      install: `${build} install -DskipTests`,
      build: `${build} package`,
      test: `${build} test`,
      ...pluginCommands(files, maven, pom, lineage),
    },
  };
}

/** The Java release that it compiles for, which any later JDK can do too. */
function javaIn(lineage: readonly Pom[]): ToolchainVersion[] {
  const settings = (["properties", "optionalProperties"] as const).flatMap((table) =>
    RELEASE_TAGS.flatMap((tag) =>
      lineage.map((pom) => ({ pom, tag, value: (tag.includes(".") ? pom[table] : pom.compilerSettings).get(tag) })),
    ),
  );
  for (const { pom, tag, value } of settings) {
    const version = javaRelease(expand(lineage, value));
    if (version) return [{ id: "java", version, kind: "minimum", file: pom.file, line: pom.lineOf(tag) }];
  }
  return [];
}

function pluginCommands(files: Files, maven: string, pom: Pom, lineage: readonly Pom[]): Commands {
  const resources = files.inFolder(join(folderOf(pom.file), "src/main/resources"));
  const isApplication = resources.some(({ name }) => /^(?:application|bootstrap)\.(?:properties|ya?ml)$/.test(name));
  const commands: Commands = {};
  for (const [plugin, job, goal] of GOALS) {
    const declarer = lineage.find(
      (one) => one.activePlugins.includes(plugin) && (one === pom || !one.uninheritedPlugins.has(plugin)),
    );
    // A parent may declare a plugin for modules that are only libraries, and an aggregator has nothing to run.
    const isRunnable = (declarer === pom || isApplication) && pom.modules.size === 0 && !pom.findsModules;
    const runsApplication = job === "dev" || job === "start";
    if (declarer && (isRunnable || !runsApplication)) commands[job] = `${maven} ${goal}`;
  }
  return commands;
}
