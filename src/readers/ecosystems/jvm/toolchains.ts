import type { Toolchain } from "../toolchain.js";

/** Java's version comes with a vendor before or after it, and often with "1." in front. */
function withoutVendor(written: string): string {
  // GraalVM and Zulu have numbers of their own: "graalvm-22.3.0+java17", "22.3.r17-grl" and "zulu-17.44.53" are Java 17.
  const major = /(?:java|\.r|^zulu-[a-z-]*)(\d+)/.exec(written)?.[1];
  if (major) return major;
  // jenv puts the word size after the vendor, so "64-17.0.2" is what is left of "openjdk64-17.0.2".
  const numbers = written.replace(/^(?:[a-z][a-z\d]*-)+|^[a-z]+|^(?:32|64)-/, "");
  return /^(?:1\.(?=\d)|(?=[5-8](?!\d)))(\d+)/.exec(numbers)?.[1] ?? numbers;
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
