import type { Toolchain } from "../toolchain.js";

/** Java's version comes with a vendor before or after it, and up to Java 8 with "1." in front. */
function withoutVendor(written: string): string {
  // GraalVM had numbers of its own: "graalvm-22.3.0+java17" in asdf, "22.3.r17-grl" in SDKMAN.
  const ofGraal = /(?:java|\.r)(\d+)/.exec(written)?.[1];
  return (
    ofGraal ??
    written
      .replace(/^(?:[a-z][a-z\d]*-)+|^[a-z]+/, "")
      .replace(/^1\.(?=[5-9])|u\d.*/, "")
      .replace(/_.*/, "")
  );
}

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "java",
    name: "Java",
    versionFiles: [".java-version"],
    aliases: ["jdk", "openjdk"],
    images: [
      "openjdk",
      "eclipse-temurin",
      "amazoncorretto",
      "sapmachine",
      "adoptopenjdk",
      "azul/zulu-openjdk",
      "azul/zulu-openjdk-alpine",
      "bellsoft/liberica-openjdk-alpine",
      "bellsoft/liberica-openjdk-debian",
      "openjdk/jdk",
      "graalvm/jdk-community",
      "lambda/java",
    ],
    tagWords: ["jdk", "jre", "openjdk", "temurin", "amazoncorretto", "corretto", "java"],
    setupActions: { "travis-ci": "jdk" },
    respell: withoutVendor,
  },
  { id: "kotlin", name: "Kotlin", hasMinorReleases: true },
  { id: "scala", name: "Scala", setupActions: { "travis-ci": "scala" }, hasMinorReleases: true },
  { id: "maven", name: "Maven", images: ["maven"], hasMinorReleases: true },
  { id: "gradle", name: "Gradle", images: ["gradle"] },
  { id: "sbt", name: "sbt", hasMinorReleases: true },
];
