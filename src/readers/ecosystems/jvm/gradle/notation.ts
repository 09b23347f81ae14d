// The ways in which a script names a library or a plugin.

import { evaluate, type LookUp } from "../variables.js";
import { mavenRequirement, type Versioned } from "../versions.js";
import { accessor, type Catalog } from "./catalog.js";

export interface Scope {
  catalog: Catalog;
  lookUp: LookUp;
}

const KOTLIN = "org.jetbrains.kotlin";

/** The older ids of Kotlin's plugins. */
const SHORT_IDS = new Map([
  ["kotlin", `${KOTLIN}.jvm`],
  ["kotlin-android", `${KOTLIN}.android`],
  ["kotlin-kapt", `${KOTLIN}.kapt`],
  ["kotlin-multiplatform", `${KOTLIN}.multiplatform`],
  ["kotlinx-serialization", `${KOTLIN}.plugin.serialization`],
]);

/** A string, which may hold quotes within `${...}`, or a variable. */
const VALUE = String.raw`"(?:\$\{[^{}$\n]{0,100}\}|[^"\n]){0,300}"|'[^'\n]{0,300}'|\w[\w.]{0,200}(?:\[["'][\w.-]+["']\]|\(\))?`;
/** `group: "io.ktor"`, `version = ktor` or `"name" to "ktor-io"`. */
const NAMED = new RegExp(String.raw`\b(group|name|version)["']?\s*(?:[:=]|to\b)\s*(${VALUE})`, "g");
const ARGUMENT = new RegExp(
  [
    // These name no Maven library. They are matched so that their strings are skipped.
    String.raw`\b(?:project|files|fileTree|\w{0,8}[nN]pm) ?\([^()]{0,200}\)`,
    // kotlin("test"), or kotlin("test", "2.0.0")
    String.raw`\bkotlin\("([\w-]+)"(?:,\s*(?:version = )?(${VALUE}))?`,
    // libs.findLibrary("ktor")
    String.raw`\b\w{1,30}\.find(Library|Bundle)\("([\w.-]+)"`,
    // libs.ktor, or "io.ktor:ktor-io:" + ktor
    String.raw`(${VALUE})(?:\s*\+\s*(${VALUE}))?`,
  ].join("|"),
  "g",
);
/** `project(":core")` or `projects.core`, but not `project(":core").sourceSets`. */
const PROJECT = /\bproject ?\( ?(?:path ?[:=] ?)?["']([\w:.-]+)["'](?! ?\)\.)|(?<![\w.])(projects\.[\w.]+)/g;
/** `id("x")`, `kotlin("jvm")`, `alias(libs.plugins.x)` or a bare `java`, and then perhaps `version "1.0"`. */
const PLUGIN = new RegExp(
  String.raw`^(?:(id|kotlin|alias)[ (]\s*(${VALUE})\)?|\`?([a-z-]+)\`?$)(?:[\s.]*version[ (]\s*(${VALUE}))?`,
);
/** `apply plugin: "x"`, `apply(plugin = "x")` or `pluginManager.apply("x")`. A catalog entry may stand for the id. */
const APPLY = new RegExp(
  String.raw`^(?:\w+\.)?(?:apply[ (]\s*plugin\s*[:=]|(?:pluginManager\.|plugins\.)?apply\((?="|libs))\s*(?:\w+\.findPlugin\("([\w.-]+)"|(${VALUE}))`,
);

/** What a configuration's arguments name: coordinates as a string or a map, catalog entries, or variables of those. */
export function librariesIn(text: string, scope: Scope, depth = 0): Versioned[] {
  const { catalog, lookUp } = scope;
  const maps = mapsIn(text, lookUp).filter((map) => map.has("group") && map.has("name"));
  if (maps.length > 0) {
    const ofMaps = maps.flatMap((map) =>
      coordinates(["group", "name", "version"].map((key) => map.get(key) ?? "").join(":")),
    );
    // Strings may stand beside the maps.
    return [...ofMaps, ...(depth > 1 ? [] : librariesIn(text.replace(NAMED, ""), scope, 2))];
  }
  const separate = /^\(\s*"([\w.-]+)",\s*"([\w.-]+)"(?:,([^,)]+))?/.exec(text);
  if (separate) return coordinates(`${separate[1]}:${separate[2]}:${evaluate(separate[3], lookUp) ?? ""}`);
  return [...text.matchAll(ARGUMENT)].flatMap(([, kotlinModule, kotlinVersion, kind, alias, value, appended]) => {
    if (kotlinModule)
      return [{ name: `${KOTLIN}:kotlin-${kotlinModule}`, ...mavenRequirement(evaluate(kotlinVersion, lookUp)) }];
    if (alias) return catalog.entries.get(accessor(kind === "Bundle" ? "libs.bundles" : "libs", alias)) ?? [];
    if (!value || value.startsWith("projects.")) return [];
    if (/^["']/.test(value)) {
      // An unknown version costs only the version.
      const known = evaluate(value, lookUp) ?? /^["']([^:$]+:[^:$]+):/.exec(value)?.[1];
      return coordinates(`${known}${evaluate(appended, lookUp) ?? ""}`);
    }
    const entry = catalogEntry(value, catalog);
    const definition = entry || depth > 1 ? undefined : lookUp(value);
    return entry ?? (definition ? librariesIn(definition.slice(0, 2000), scope, depth + 1) : []);
  });
}

/** One call may take several maps. A bracket between two keys, or a key that comes again, starts the next. */
function mapsIn(text: string, lookUp: LookUp): Map<string, string | undefined>[] {
  const maps: Map<string, string | undefined>[] = [];
  let end = 0;
  for (const { 0: whole, 1: key = "", 2: value, index } of text.matchAll(NAMED)) {
    const isNext = maps.at(-1)?.has(key) !== false || /\[|mapOf/.test(text.slice(end, index));
    if (isNext) maps.push(new Map());
    maps.at(-1)?.set(key, evaluate(value, lookUp));
    end = index + whole.length;
  }
  return maps;
}

/** The projects that a configuration's arguments name, each as its path or its type-safe accessor. */
export function projectsNamedIn(text: string): string[] {
  return Array.from(text.matchAll(PROJECT), ([, path, accessor]) => accessor ?? path ?? "");
}

/** The plugin that a statement of a `plugins` block requests. */
export function requestedPlugin(text: string, scope: Scope): Versioned | undefined {
  const [, form, value = "", core, version] = PLUGIN.exec(text) ?? [];
  const plugin =
    form === "kotlin" ? pluginOf(`"${KOTLIN}.${value.slice(1)}`, scope) : pluginOf(core ? `"${core}"` : value, scope);
  return plugin && { ...plugin, ...mavenRequirement(evaluate(version, scope.lookUp)) };
}

/** The plugin of `apply plugin: "id"`, in any of its spellings. */
export function appliedPlugin(text: string, scope: Scope): Versioned | undefined {
  const [, alias, value] = APPLY.exec(text) ?? [];
  const reference = alias ? accessor("libs.plugins", alias) : value;
  return reference === undefined ? undefined : pluginOf(reference, scope);
}

/** The plugin that an id or a catalog entry names. */
export function pluginOf(expression: string, { catalog, lookUp }: Scope): Versioned | undefined {
  const entry = catalogEntry(expression, catalog)?.[0];
  const id = entry ? undefined : evaluate(expression, lookUp);
  return id && /^[\w.-]+$/.test(id) ? { name: `plugin:${SHORT_IDS.get(id) ?? id}` } : entry;
}

function catalogEntry(reference: string, catalog: Catalog): Versioned[] | undefined {
  return catalog.entries.get(reference.replace(/^(?:rootProject|project)\.|\.(?:get|asProvider)\(\)|\.pluginId$/g, ""));
}

function coordinates(notation: string): Versioned[] {
  const [, name, version] = /^([\w.-]+:[\w.-]+)(?::([^:@]*)|@|$)/.exec(notation) ?? [];
  return name ? [{ name, ...mavenRequirement(version) }] : [];
}
