// The tables of detection-rules.md.
import { importSource } from "../bundle.js";
import { codes, table } from "./markdown.js";

export async function langTables() {
  const { POINTS, SIGNS } = await importSource("src/questions/lang/score.ts");
  const { CI_FILES } = await importSource("src/questions/lang/rules.ts");
  const { ARCHIVES, DOCUMENTS, INACTIVE_FOLDERS, LIBRARIES, SCRIPTS } = await importSource(
    "src/questions/lang/active-code.ts",
  );
  const cells = {
    manifest(language) {
      const { manifests, byContent } = SIGNS[language];
      return `${codes(manifests)}; ${codes(byContent.patterns)} (${byContent.detail})`;
    },
    marker(language) {
      const { markerFiles, markerFolders } = SIGNS[language];
      return codes([...markerFiles, ...markerFolders.map((name) => `${name}/`)]);
    },
    source(language) {
      const documents = Object.keys(DOCUMENTS).filter((extension) => DOCUMENTS[extension] === language);
      return codes([SCRIPTS[language], ...documents].map((extension) => `*.${extension}`));
    },
    library: (language) => codes(LIBRARIES[language]),
  };
  const rows = Object.entries(POINTS).map(([row, points]) => [row, points, cells[row]("python"), cells[row]("r")]);
  return {
    scores: table(["Row", "Points", "Python", "R"], rows),
    "inactive-folders": codes([...INACTIVE_FOLDERS, ...ARCHIVES]),
    "ci-files": codes(CI_FILES),
  };
}
