// The `uses` of GitHub's workflows and composite actions. Unlike the CI reader, this looks at every job, whatever
// starts it: an action in a release job is as much a dependency as one in the tests.
import type { Location } from "../../base/terms.js";
import type { Files } from "../../tree/files.js";
import { lowerCase, purlOf, type Registry } from "../ecosystems/registry.js";
import { locatedYaml } from "./files.js";
import type { Reference } from "./reference.js";

export interface ActionUse extends Location {
  /** "actions/checkout@v4", "./own/action" or "docker://alpine:3.20". */
  reference: string;
  /** What follows "#" on its line. */
  comment?: string;
}

const GITHUB: Registry = { id: "github", purlType: "github", purlPath: lowerCase };

const REMOTE = /^(\w[\w-]*\/[\w.-]+)(?:\/([\w./-]+))?@([\w./+-]+)$/;
const COMMIT = /^[\da-f]{40}$|^(?!\d+$)[\da-f]{7,39}$/i;
const VERSION = /^v?(\d+(?:\.\d+)*(?:[-+][\w.-]+)?)$/;
/** The tools that pin actions write "v4.2.2", "tag=v4.2.2", "pin@v4.2.2" or "ratchet:actions/checkout@v4.2.2". */
const VERSION_IN_COMMENT = /^\s*(?:\S*[=@]|tag: ?)?(?:v(?=\d)|(?=\d+\.\d))(\d+(?:\.\d+)*(?:-[\w.]+)?)(?!\S)/;

export async function usesIn(files: Files, actionFiles: readonly string[]): Promise<ActionUse[]> {
  const workflows = files
    .inFolder(".github/workflows")
    .flatMap(({ name, path }) => (/\.ya?ml$/.test(name) ? path : []));
  const uses: ActionUse[] = [];
  for (const file of new Set([...workflows, ...actionFiles])) {
    const text = (await files.text(file)) ?? "";
    // Other tools have files called action.yml too.
    if (!workflows.includes(file) && !/^["']?runs["']? *:/m.test(text)) continue;
    const top = await locatedYaml(files, file);
    const holders = [...top.get("jobs").fields.values(), top.get("runs")];
    const steps = holders.flatMap((holder) => [holder, ...holder.get("steps").items]);
    const lines = text.split("\n");
    for (const { text: reference, line } of [...steps.map((step) => step.get("uses")), top.get("runs").get("image")]) {
      if (reference?.includes("${{"))
        files.diagnostics.add("invalid-file", file, `an expression names the action at line ${line}`);
      if (reference) uses.push({ reference: reference.trim(), comment: lines[line - 1]?.split(/\s#/)[1], file, line });
    }
  }
  return uses;
}

/** Undefined for one of the repository's own. A branch has no version, and a commit has that of its comment. */
export function actionOf({ reference, comment = "" }: ActionUse): Reference | undefined {
  const [, repository, path, declared = ""] = REMOTE.exec(reference) ?? [];
  if (repository === undefined) return undefined;
  const isCommit = COMMIT.test(declared);
  const version = isCommit ? VERSION_IN_COMMENT.exec(comment)?.[1] : VERSION.exec(declared)?.[1];
  const purl = purlOf(GITHUB, repository, isCommit || version ? declared : undefined);
  const subpath = path
    ?.split("/")
    .filter((part) => !/^\.*$/.test(part))
    .join("/");
  return subpath
    ? { name: `${repository}/${subpath}`, purl: `${purl}#${subpath}`, declared, version }
    : { name: repository, purl, declared, version };
}
