// Ansible: a collection, a role, or a folder of playbooks with its roles.
import { defined, groupBy, unique } from "../../../base/collections.js";
import { folderOf, join, nameOf } from "../../../base/paths.js";
import { shellPath } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { soleManager } from "../manager.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";
import { yamlIn } from "../yaml-manifest.js";
import { collectionNeeds, dependencyOf, requirementsIn } from "./dependencies.js";

const PLAYBOOKS = ["site", "playbook", "main", "local"].flatMap((stem) => [`${stem}.yml`, `${stem}.yaml`]);
const INNER_FOLDER = /(?:^|\/)(?:roles|collections|molecule|tasks|meta)(?:\/|$)/;

/** Roles, scenarios and requirements belong to the project around them. */
export function locate(files: Files, { folder, name }: File): string {
  if (name === "galaxy.yml") return folder;
  const folders = enclosingFolders(files, folder);
  const project =
    folders.find((at) => files.pick(at, "galaxy.yml")) ??
    folders.findLast((at) => files.pick(at, "ansible.cfg") ?? files.pick(join(at, "tasks"), "main.yml"));
  const start = project ?? folder;
  if (files.pick(start, "galaxy.yml", "ansible.cfg")) return start;
  // deploy/roles/web belongs to deploy/.
  const inner = start.search(INNER_FOLDER);
  return inner < 0 ? start : start.slice(0, inner) || ".";
}

const listsByPackage = oncePerScan((files) =>
  groupBy(
    ["requirements.yml", "requirements.yaml", "meta/main.yml", "meta/main.yaml"].flatMap((name) => files.find(name)),
    (file) => locate(files, file),
  ),
);

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const galaxyFile = files.pick(folder, "galaxy.yml");
  const galaxy = await yamlIn(files, galaxyFile);
  const metaFile = files.pick(join(folder, "meta"), "main.yml", "main.yaml");
  const role = (await yamlIn(files, metaFile)).get("galaxy_info");
  const runtime = await yamlIn(files, files.pick(join(folder, "meta"), "runtime.yml"));

  const lists: Dependency[][] = [collectionNeeds(galaxy)];
  const requirementFiles: string[] = [];
  for (const { path, name } of listsByPackage(files, "").get(folder) ?? []) {
    const top = await yamlIn(files, path);
    const scope = /(?:^|\/)(?:molecule|tests?)\//.test(files.relative(folder, path)) ? "development" : "runtime";
    const isRole = name.startsWith("main");
    const listed = isRole
      ? top.get("dependencies").items.flatMap((one) => dependencyOf(one, scope))
      : requirementsIn(top, scope);
    lists.push(listed);
    if (!isRole && scope === "runtime" && (listed.length > 0 || !top.exists)) requirementFiles.push(path);
  }
  const playbook = await playbookOf(files, folder);
  const manifests = [galaxyFile, metaFile, playbook, ...requirementFiles, files.pick(folder, "ansible.cfg")];
  const hasTasks = ["tasks", "roles"].some((name) => files.folders.has(join(folder, name)));
  // conda's environment may be called requirements.yml too.
  if (!manifests.some(Boolean) && !hasTasks) return undefined;

  const oldest = runtime.get("requires_ansible").or(role.get("min_ansible_version"));
  const parts = galaxyFile
    ? [galaxy.get("namespace"), galaxy.get("name")]
    : [role.get("namespace"), role.get("role_name")];
  const name = parts.flatMap(({ text }) => text ?? []).join(".") || undefined;
  return {
    ...soleManager("ansible-galaxy", undefined),
    name,
    manifests: unique(manifests.filter((file) => file !== undefined)),
    toolchains: statedToolchain("ansible", requirementOf(oldest.text, /^==/), oldest.file, oldest.line),
    // A collection's roles depend on one another as "namespace.collection.role". Those are its own code.
    dependencies: lists.flat().filter((one) => one.name !== name && !one.name.startsWith(`${name}.`)),
    defaultCommands: commandsOf(files, folder, requirementFiles, playbook),
  };
}

/** A file with a usual name that is a list of plays. */
async function playbookOf(files: Files, folder: string): Promise<string | undefined> {
  const file = files.pick(folder, ...PLAYBOOKS);
  const top = await yamlIn(files, file);
  const isPlay = (key: string): boolean => key === "hosts" || key.endsWith("import_playbook");
  return top.items.some(({ fields }) => [...fields.keys()].some(isPlay)) ? file : undefined;
}

function commandsOf(files: Files, folder: string, requirementFiles: string[], playbook?: string): Commands {
  const installs = requirementFiles
    .filter((file) => folderOf(file) === folder || folderOf(folderOf(file)) === folder)
    .map((file) => `ansible-galaxy install -r ${shellPath(files.relative(folder, file))}`);
  const hasScenario = files.pick(join(folder, "molecule/default"), "molecule.yml");
  return defined({
    install: installs.join(" && ") || undefined,
    build: files.pick(folder, "galaxy.yml") && "ansible-galaxy collection build",
    test: hasScenario ? "molecule test" : playbook && `ansible-playbook ${nameOf(playbook)} --syntax-check`,
    lint: "ansible-lint",
  });
}

export * from "./programs.js";
