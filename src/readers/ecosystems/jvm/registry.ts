import type { Registry } from "../registry.js";

/** A Gradle plugin is named "plugin:ID", and is published as the artifact "ID:ID.gradle.plugin". */
function purlPath(name: string): string {
  const [group, artifact] = name.split(":");
  return group === "plugin" ? `${artifact}/${artifact}.gradle.plugin` : name.replace(":", "/");
}

export const MAVEN: Registry = { id: "maven", purlType: "maven", purlPath };
