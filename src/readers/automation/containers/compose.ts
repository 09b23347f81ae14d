// The services of a compose file, with `include` and `extends` followed.
import { folderOf, isAbove, resolve } from "../../../base/paths.js";
import type { Location } from "../../../base/terms.js";
import { ABSENT, type YamlNode } from "../../../formats/yaml-node.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { ImageUse } from "../ci/model.js";
import { locatedYaml, reportNotFollowed } from "../files.js";
import { fillVariables } from "../variables.js";
import { type Port, portsOf } from "./ports.js";

export interface ComposeFile {
  path: string;
  /** `docker compose` finds it from its folder, with no `-f`. */
  isDefault: boolean;
  /** Those of the files that it includes come first. */
  services: ComposeService[];
}

/** `file` and `line` are those of its name. */
export interface ComposeService extends Location {
  name: string;
  /** Variables have their defaults. No .env file is read. */
  image?: ImageUse;
  /** It is built from the repository. */
  isBuilt: boolean;
  /** The Dockerfile to which it gives arguments, if any. */
  build?: { dockerfile: string; arguments: ReadonlyMap<string, string> };
  /** It mounts the work tree, so it runs the code as a developer edits it. */
  mountsSource: boolean;
  /** The host can connect to it: it publishes a port, or shares the host's network. */
  isReachable: boolean;
  /** Those that it publishes. Variables have their defaults. */
  ports: Port[];
  /** Its `environment`, with defaults filled in. The values may be secret, so they are only for comparing. */
  variables: ReadonlyMap<string, string>;
  /** If there are any, it starts only under one of them, or when it is named. */
  profiles: string[];
  dependsOn: string[];
}

const MAX_EXTENDS = 20;
const COMPOSE_NAME = /(?:^|[._-])compose(?:$|[._-])/;
const WORK_TREE = /^(?:\.\.?|\$\{?PWD\}?)(?:\/|\/src\/?)?(?::|$)/;

export async function isCompose(files: Files, { path, name, folder }: File): Promise<boolean> {
  // An Ansible role may well have tasks/docker-compose.yml, to install it.
  if (/(?:^|\/)tasks$/.test(folder)) return false;
  if (folder.endsWith("/workflows") || name.startsWith(".gitlab-ci")) return false;
  if (/^(?:docker-)?compose\.ya?ml$/.test(name)) return true;
  const text = (await files.text(path)) ?? "";
  // Ansible and Helm keep templates of compose files, which are not YAML until they are rendered.
  if (/^[ \t]*\{[{%]/m.test(text)) return false;
  if (COMPOSE_NAME.test(name)) return /^["']?(?:services|include)["']?:/m.test(text);
  // Under any other name it must look like one. Helm values have `services` too, but split an image into two keys.
  return (
    /^services:[ \t]*$/m.test(text) &&
    /^ {2,8}(?:image|extends):/m.test(text) &&
    !/^[ \t]+(?:repository|tag):/m.test(text)
  );
}

export async function readCompose(files: Files, path: string): Promise<ComposeFile> {
  const isDefault = /(?:^|\/)(?:docker-)?compose\.ya?ml$/.test(path);
  return { path, isDefault, services: await servicesIn(files, path, [], new Set()) };
}

/** Whether the service whose image is on this line is needed by other images, and by nothing that is built here. */
export function servesOnlyOtherImages({ services }: ComposeFile, line: number | undefined): boolean {
  const name = services.find(({ image }) => image && image.line === line)?.name ?? "";
  const users = services.filter(({ dependsOn }) => dependsOn.includes(name));
  const saysWhatItNeeds = services.some(({ isBuilt, dependsOn }) => isBuilt && dependsOn.length > 0);
  return saysWhatItNeeds && users.length > 0 && !users.some(({ isBuilt }) => isBuilt);
}

/** Whether the service whose image is on this line starts only under a profile, where the product starts under none. */
export function needsProfile({ services }: ComposeFile, line: number | undefined): boolean {
  const profiles = services.find(({ image }) => image && image.line === line)?.profiles ?? [];
  return profiles.length > 0 && services.some((one) => one.isBuilt && one.profiles.length === 0);
}

async function servicesIn(
  files: Files,
  path: string,
  includers: string[],
  seen: Set<string>,
): Promise<ComposeService[]> {
  seen.add(path);
  const root = await locatedYaml(files, path);
  const chain = [...includers, path];
  const services: ComposeService[][] = [];
  for (const entry of root.get("include").items.flatMap((one) => one.get("path").or(one).items)) {
    const included = fileNamedBy(files, entry);
    if (included && chain.includes(included)) reportNotFollowed(files, entry, "it is circular");
    else if (included && !seen.has(included)) services.push(await servicesIn(files, included, chain, seen));
  }
  for (const [name, node] of root.get("services").fields) {
    if (node.fields.size > 0) services.push([serviceOf(name, await withParents(files, node))]);
  }
  return services.flat();
}

/** A service, then the one that it extends, and so on. */
async function withParents(files: Files, service: YamlNode): Promise<[YamlNode, ...YamlNode[]]> {
  const lineage: [YamlNode, ...YamlNode[]] = [service];
  for (let link = service.get("extends"); link.exists && lineage.length <= MAX_EXTENDS; ) {
    const path = link.get("file").exists ? fileNamedBy(files, link.get("file")) : link.file;
    const root = path ? await locatedYaml(files, path) : ABSENT;
    const parent = root.get("services").get(link.get("service").or(link).text ?? "");
    if (lineage.includes(parent)) {
      reportNotFollowed(files, link, "it is circular");
      break;
    }
    lineage.push(parent);
    link = parent.get("extends");
  }
  return lineage;
}

function serviceOf(name: string, lineage: [YamlNode, ...YamlNode[]]): ComposeService {
  const setting = (key: string): YamlNode => {
    const node = lineage.find((one) => one.get(key).exists)?.get(key) ?? ABSENT;
    return node.tag === "!reset" ? ABSENT : node;
  };
  const { text, file, line } = setting("image");
  const needs = setting("depends_on");
  return {
    name,
    file: lineage[0].file,
    line: lineage[0].line,
    image: text ? { image: withDefaults(text), file, line } : undefined,
    isBuilt: setting("build").exists,
    build: buildOf(setting("build")),
    mountsSource: setting("volumes").items.some((one) => WORK_TREE.test(one.get("source").or(one).text ?? "")),
    isReachable: setting("ports").items.length > 0 || setting("network_mode").text === "host",
    ports: portsOf(setting("ports"), withDefaults),
    variables: variablesIn(setting("environment")),
    profiles: setting("profiles").texts,
    dependsOn: [...needs.texts, ...needs.fields.keys()],
  };
}

function buildOf(build: YamlNode): ComposeService["build"] {
  const given = variablesIn(build.get("args"));
  const pathAt = (key: string, usual: string): string => withDefaults(build.get(key).text ?? usual);
  const context = given.size > 0 ? resolve(folderOf(build.file), pathAt("context", ".")) : undefined;
  const dockerfile = context && resolve(context, pathAt("dockerfile", "Dockerfile"));
  return dockerfile ? { dockerfile, arguments: given } : undefined;
}

/** It is a table, or a list of NAME=value. */
function variablesIn(environment: YamlNode): Map<string, string> {
  const lines = [...environment.texts, ...[...environment.fields].map(([name, { text = "" }]) => `${name}=${text}`)];
  const pairs = lines.map((line) => /^(\w+)=([^$]+)$/.exec(withDefaults(line)));
  return new Map(pairs.flatMap((pair) => (pair?.[1] && pair[2] ? [[pair[1], pair[2]] as const] : [])));
}

function fileNamedBy(files: Files, entry: YamlNode): string | undefined {
  const written = withDefaults(entry.text ?? "");
  const path = written.includes("@") ? undefined : resolve(folderOf(entry.file), written);
  if (path && !isAbove(path) && files.kindOf(path) === "file") return path;
  const cause = !path ? "it is remote" : isAbove(path) ? "it lies outside the scanned folder" : "there is no such file";
  reportNotFollowed(files, entry, cause);
  return undefined;
}

function withDefaults(text: string): string {
  return fillVariables(text, () => undefined);
}
