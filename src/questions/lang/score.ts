// The scoring table. Each row counts once for a language, so the search stops at the first file that fits it.
import { defined, unique } from "../../base/collections.js";
import { join, nameOf } from "../../base/paths.js";
import type { Evidence } from "../../base/terms.js";
import { isCondaForPython, isDescriptionForR } from "../../readers/analysis-manifests.js";
import type { Files } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import type { ActiveCode } from "./active-code.js";
import type { AnalysisLanguage, LanguageEvidence } from "./report.js";

interface Signs {
  manifests: string[];
  /** Files that are a manifest only if their content says so. */
  byContent: { patterns: string[]; detail: string; fits(files: Files, file: File): Promise<boolean> };
  markerFiles: string[];
  markerFolders: string[];
}

export const POINTS = { manifest: 3, marker: 2, source: 2, library: 1 } as const;

export const SIGNS: Record<AnalysisLanguage, Signs> = {
  python: {
    manifests: ["pyproject.toml", "requirements.txt", "Pipfile"],
    byContent: { patterns: ["*.yml", "*.yaml"], detail: "a conda environment with Python", fits: isCondaForPython },
    markerFiles: ["poetry.lock", "uv.lock", "pixi.toml"],
    markerFolders: [".venv"],
  },
  r: {
    manifests: ["renv.lock", ".Rprofile", "*.Rproj"],
    byContent: { patterns: ["DESCRIPTION"], detail: "depends on R", fits: isDescriptionForR },
    markerFiles: ["NAMESPACE"],
    markerFolders: ["renv", "man"],
  },
};

export async function score(code: ActiveCode, language: AnalysisLanguage): Promise<LanguageEvidence[]> {
  const signs = SIGNS[language];
  const source = await code.firstFile(language);
  const rows: [points: number, Evidence | undefined][] = [
    [POINTS.manifest, await manifest(code, signs)],
    [POINTS.marker, marker(code, signs)],
    [POINTS.source, source && { kind: "source", file: source.path, detail: "active code" }],
    [POINTS.library, source && (await code.firstUse(language))],
  ];
  return rows.flatMap(([points, evidence]) => (evidence ? [defined({ language, points, ...evidence })] : []));
}

async function manifest(code: ActiveCode, { manifests, byContent }: Signs): Promise<Evidence | undefined> {
  const [named] = code.find(...manifests);
  if (named) return { kind: "manifest", file: named.path, detail: "a project file" };
  for (const file of code.find(...byContent.patterns)) {
    if (await byContent.fits(code.files, file)) return { kind: "manifest", file: file.path, detail: byContent.detail };
  }
  return undefined;
}

/** git usually ignores these folders, so they are looked for on disk: at the top, and beside each manifest. */
function marker(code: ActiveCode, { manifests, markerFiles, markerFolders }: Signs): Evidence | undefined {
  // The letter case must match: a file called "namespace" is not R's.
  const file = code.find(...markerFiles).find(({ path }) => markerFiles.includes(nameOf(path)));
  if (file) return { kind: "marker", file: file.path, detail: "a tool's file" };
  const folders = unique([".", ...code.find(...manifests).map(({ folder }) => folder)]);
  const folder = folders
    .flatMap((parent) => markerFolders.map((name) => join(parent, name)))
    .find((path) => code.files.kindOf(path) === "folder");
  return folder === undefined ? undefined : { kind: "marker", file: folder, detail: "a tool's folder" };
}
