// Clues in which files exist.

import { depthOf } from "../../../base/paths.js";
import { belongsTo } from "../../../catalog/catalog.js";
import type { Signature } from "../../../catalog/signature.js";
import { ECOSYSTEMS } from "../../../readers/ecosystems/index.js";
import { isOtherFormat } from "../../../readers/source/shared-extensions.js";
import type { Inventory } from "../../inventory.js";
import type { Clue } from "../clue.js";
import { ownerOfConfig } from "../owners.js";

const browserRegistries = ECOSYSTEMS.map(({ registry }) => registry).filter(({ isForBrowsers }) => isForBrowsers);

export async function fileClues(inventory: Inventory): Promise<Clue[]> {
  const { catalog } = inventory;
  const clues: Clue[] = [];
  for (const pattern of catalog.keysOf("files")) {
    const found = inventory.find(pattern);
    if (found.length === 0) continue;
    for (const signature of catalog.signaturesWith("files", pattern)) {
      const { kind, detail } = meaningOf(pattern, signature);
      // A library that is copied in brings its stylesheets and its bundler's configuration.
      const mayBeCopied =
        kind === "file-type" ||
        (kind === "config" && browserRegistries.some((registry) => belongsTo(signature, registry)));
      for (const file of found) {
        if (signature.onlyAtTop && depthOf(file.path) > depthOf(pattern)) continue;
        const { zone, isServed } = inventory.placeOf(file);
        if (isServed && mayBeCopied) continue;
        if (kind === "file-type" && (await isOtherFormat(inventory.files, file))) continue;
        // A workflow is often named for a tool: mkdocs.yml there is not MkDocs' configuration.
        if (file.folder.endsWith(".github/workflows") && !pattern.includes("/")) continue;
        const owner = ownerOfConfig(inventory, file, signature);
        const names = owner && signature.packages?.[owner.ecosystem.registry.id];
        const configuresTool = kind === "config" && /^(?:testing|lint|build)$/.test(signature.category);
        const isLeftOver = configuresTool && zone === "main" && names && (await owner.facts.installsNone?.(names));
        clues.push({ signature, kind, file: file.path, detail, owner, zone, isLeftOver });
      }
    }
  }
  return clues;
}

function meaningOf(pattern: string, { name, files, config }: Signature): Pick<Clue, "kind" | "detail"> {
  if (files?.includes(pattern)) return { kind: "file", detail: `${name} file` };
  if (config?.includes(pattern)) return { kind: "config", detail: `${name} configuration` };
  return { kind: "file-type", detail: `${name} source file` };
}
