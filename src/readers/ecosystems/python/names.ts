// What the names of requirements and environment files tell. Both come in many spellings.

import { folderOf, join, nameOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import { enclosingFolders, nearestFile } from "../folders.js";

/** A "list" is a requirements or environment file. Those in these folders belong to the package above. */
const SIDE_FOLDERS = ["requirements", "envs", "binder", ".binder"];

const PIPELINE_FILES = ["main.nf", "nextflow.config", "Snakefile", "workflow/Snakefile"];

/** Words in the path of a list that the product does not need. */
const DEVELOPMENT = new Set(
  `dev devel develop development local test tests testing lint linting style typing types mypy doc docs rtd ci build
  release bench benchmark benchmarks example examples optional extra extras min minimal minimum binder`.split(/\s+/),
);

export function isRequirementsFile({ name, extension, folder }: File): boolean {
  const isNamed =
    name.includes("requirement") || (nameOf(folder) === "requirements" && !/^(?:readme|licen)/.test(name));
  if (!isNamed || !["txt", "in", "pip"].includes(extension) || name.includes("constraints")) return false;
  // apt-requirements.txt and r-requirements.txt are not for pip.
  return !/(?:^|[_.-])(?:apt|system|r)[_.-]/.test(name);
}

/** By name alone: the content decides whether it is conda's. */
export function mayBeEnvironmentFile({ name, extension, folder }: File): boolean {
  const isNamed = /env|conda/.test(name) || nameOf(folder) === "envs";
  return isNamed && (extension === "yml" || extension === "yaml") && !name.includes("conda-lock");
}

/** Nextflow and Snakemake give each step a conda environment. Those belong to the pipeline, and make no package. */
export function isInPipeline(files: Files, folder: string): boolean {
  return nearestFile(files, enclosingFolders(files, folder), ...PIPELINE_FILES) !== undefined;
}

export function packageFolderOf(files: Files, file: File): string | undefined {
  if (mayBeEnvironmentFile(file) && isInPipeline(files, file.folder)) return undefined;
  if (!isRequirementsFile(file) && !mayBeEnvironmentFile(file)) {
    return /^(?:txt|in|pip)$/.test(file.extension) ? undefined : file.folder;
  }
  return SIDE_FOLDERS.includes(nameOf(file.folder)) ? folderOf(file.folder) : file.folder;
}

/** A package's files of one kind, the likeliest main one first. */
export function listsOf(files: Files, folder: string, isOfKind: (file: File) => boolean): string[] {
  const folders = [folder, ...SIDE_FOLDERS.map((name) => join(folder, name))];
  const lists = folders.flatMap((at) => files.inFolder(at).filter(isOfKind));
  const rank = (file: File): number => {
    if (isForDevelopment(files.relative(folder, file.path))) return /dev|local|tests?\./.test(file.name) ? 3 : 4;
    if (/^(?:requirements?|environment)\.\w+$/.test(file.name)) return 0;
    return /base|common|main|core|default/.test(file.name) ? 1 : 2;
  };
  return lists.sort((a, b) => rank(a) - rank(b)).map((file) => file.path);
}

/** Beside the main list, only one for production is needed by the product. Others are optional or for development. */
export function scopeOfList(path: string, isMain: boolean): "runtime" | "development" {
  const isForProduct = isMain || /(?:^|\/)requirements\.\w+$|base|common|prod|deploy/i.test(path);
  return isForProduct && !isForDevelopment(path) ? "runtime" : "development";
}

/** Whether an extra holds the maintainers' tools, as "test" and "docs" do, and not a feature for users. */
export function isExtraForDevelopment(name: string): boolean {
  return /(?:^|[_.-])(?:dev(?:el(?:op(?:ment|er)?)?)?|test(?:s|ing)?|lint(?:ing|ers?)?|style|format|typ(?:ing|es|echeck)|mypy|doc(?:s|umentation)?|rtd|ci|qa|quality|cov(?:erage)?|build|release|bench(?:marks?)?|examples?)(?:$|[_.-])/i.test(
    name,
  );
}

/** The file to give pip: for requirements.in, the requirements.txt compiled from it. */
export function installedFrom(files: Files, file: string): string {
  return files.pick(folderOf(file), nameOf(file).replace(/\.in$/, ".txt")) ?? file;
}

/** Takes the path from the package's folder. */
function isForDevelopment(path: string): boolean {
  return path
    .toLowerCase()
    .split(/[/_.-]/)
    .some((word) => DEVELOPMENT.has(word));
}
