// The scoring table. Each row counts once for a language, so the search stops at the first file that fits it.
import { defined, unique } from "../../base/collections.js";
import { join, nameOf } from "../../base/paths.js";
import type { Evidence } from "../../base/terms.js";
import { mayBeEnvironmentFile } from "../../readers/ecosystems/python/names.js";
import { readDescription } from "../../readers/ecosystems/r/description.js";
import type { File } from "../../tree/listing.js";
import type { ActiveCode } from "./active-code.js";
import type { AnalysisLanguage, LanguageEvidence } from "./report.js";

interface Signs {
  manifests: string[];
  /** Files that are a manifest only if their content says so. */
  doubtful: { patterns: string[]; detail: string; fits(code: ActiveCode, file: File): Promise<boolean> };
  markerFiles: string[];
  markerFolders: string[];
}

const SIGNS: Record<AnalysisLanguage, Signs> = {
  python: {
    manifests: ["pyproject.toml", "requirements.txt", "Pipfile"],
    doubtful: { patterns: ["*.yml", "*.yaml"], detail: "a conda environment with Python", fits: isCondaForPython },
    markerFiles: ["poetry.lock", "uv.lock", "pixi.toml"],
    markerFolders: [".venv"],
  },
  r: {
    manifests: ["renv.lock", ".Rprofile", "*.Rproj"],
    doubtful: { patterns: ["DESCRIPTION"], detail: "depends on R", fits: dependsOnR },
    markerFiles: ["NAMESPACE"],
    markerFolders: ["renv", "man"],
  },
};

export async function score(code: ActiveCode, language: AnalysisLanguage): Promise<LanguageEvidence[]> {
  const signs = SIGNS[language];
  const source = await code.firstFile(language);
  const rows: [points: number, Evidence | undefined][] = [
    [3, await manifest(code, signs)],
    [2, marker(code, signs)],
    [2, source && { kind: "source", file: source.path, detail: "active code" }],
    [1, source && (await code.firstUse(language))],
  ];
  return rows.flatMap(([points, evidence]) => (evidence ? [defined({ language, points, ...evidence })] : []));
}

async function manifest(code: ActiveCode, { manifests, doubtful }: Signs): Promise<Evidence | undefined> {
  const [named] = code.find(...manifests);
  if (named) return { kind: "manifest", file: named.path, detail: "a project file" };
  for (const file of code.find(...doubtful.patterns)) {
    if (await doubtful.fits(code, file)) return { kind: "manifest", file: file.path, detail: doubtful.detail };
  }
  return undefined;
}

/** git usually ignores these folders, so they are looked for on disk: at the top, and beside each manifest. */
function marker(code: ActiveCode, { manifests, markerFiles, markerFolders }: Signs): Evidence | undefined {
  // In lower case, "namespace" is anybody's.
  const file = code.find(...markerFiles).find(({ path }) => markerFiles.includes(nameOf(path)));
  if (file) return { kind: "marker", file: file.path, detail: "a tool's file" };
  const homes = unique([".", ...code.find(...manifests).map(({ folder }) => folder)]);
  const folder = homes
    .flatMap((home) => markerFolders.map((name) => join(home, name)))
    .find((path) => code.files.kindOf(path) === "folder");
  return folder === undefined ? undefined : { kind: "marker", file: folder, detail: "a tool's folder" };
}

async function isCondaForPython({ files }: ActiveCode, file: File): Promise<boolean> {
  if (!mayBeEnvironmentFile(file)) return false;
  const { readEnvironment } = await import("../../readers/ecosystems/python/conda.js");
  return (await readEnvironment(files, file.folder, file.path))?.hasPython === true;
}

async function dependsOnR({ files }: ActiveCode, file: File): Promise<boolean> {
  return (await readDescription(files, file.path))?.dependencies.some(({ name }) => name === "R") === true;
}
