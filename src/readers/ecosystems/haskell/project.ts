// cabal.project and stack.yaml, which list the packages that are built together, and choose the compiler.

import type { ToolchainVersion } from "../../../base/terms.js";
import { lineOf } from "../../../formats/lines.js";
import { asTexts, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Membership } from "../membership.js";
import { statedToolchain } from "../stated-toolchain.js";
import { itemsOf, readSections } from "./fields.js";

interface ProjectFile {
  file: string;
  members: string[];
  toolchains: ToolchainVersion[];
}

export interface Project {
  root: string;
  cabal?: ProjectFile;
  stack?: ProjectFile;
  /** Undefined if it lists no folder but its own. */
  membership?: Membership;
}

export const projectAt = oncePerScan(async (files, root): Promise<Project | undefined> => {
  const cabal = await readCabalProject(files, root);
  const stack = await readStackYaml(files, root);
  if (!cabal && !stack) return undefined;
  const folders = [...(cabal?.members ?? []), ...(stack?.members ?? [])].map(folderOfMember).filter(Boolean);
  return { root, cabal, stack, membership: folders.length > 0 ? await compileMembership(folders) : undefined };
});

/** A member is a folder or its .cabal file, and may be a glob. The project's own folder gives "". */
function folderOfMember(member: string): string {
  const parts = member.replaceAll('"', "").split("/");
  return parts.filter((part) => part !== "." && part !== "" && !part.endsWith(".cabal")).join("/");
}

async function readCabalProject(files: Files, root: string): Promise<ProjectFile | undefined> {
  const file = files.pick(root, "cabal.project");
  if (file === undefined) return undefined;
  const sections = await readSections(files, file);
  const listed = sections.flatMap((section) => [
    ...itemsOf(section, "packages"),
    ...itemsOf(section, "optional-packages"),
  ]);
  const [compiler] = itemsOf(sections[0], "with-compiler");
  return {
    file,
    members: listed.flatMap(({ text }) => text.split(" ")),
    toolchains: pinnedGhc(compiler?.text, file, compiler?.line),
  };
}

async function readStackYaml(files: Files, root: string): Promise<ProjectFile | undefined> {
  const file = files.pick(root, "stack.yaml");
  if (file === undefined) return undefined;
  const text = (await files.text(file)) ?? "";
  // OpenFaaS, Docker Swarm and CloudFormation use the name too. Stack requires one of these keys.
  if (!/^(?:resolver|snapshot) *:/m.test(text)) return undefined;
  const settings = await files.yaml(file);
  const key = ["compiler", "resolver", "snapshot"].find((name) => textAt(settings, name)) ?? "";
  const line = lineOf(text, new RegExp(`^${key}`, "m"));
  return { file, members: asTexts(settings?.packages), toolchains: pinnedGhc(textAt(settings, key), file, line) };
}

function pinnedGhc(compiler: string | undefined, file: string, line: number | undefined): ToolchainVersion[] {
  const version = /^ghc-(\d[\d.]*)$/.exec(compiler ?? "")?.[1];
  return statedToolchain("ghc", { version, versionKind: "pinned" }, file, line);
}
