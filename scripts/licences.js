// The package has no dependencies to install, so it carries the licences of what it bundles.
import { readdirSync, readFileSync } from "node:fs";

/** The text for all packages of which the chunks hold a module. */
export function licencesOf(chunks) {
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds).map((id) => id.replaceAll("\\", "/"));
  const folders = modules.flatMap((id) => /^(?!\0).*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []);
  return [...[...new Set(folders)].sort().map(licenceIn), creditForDates()].join(`\n${"-".repeat(80)}\n\n`);
}

function creditForDates() {
  const { source, date, licence } = JSON.parse(readFileSync("src/questions/query/end-of-life.json", "utf8"));
  return `End-of-life dates: ${source}, as of ${date}\n\n${licence}\n`;
}

function licenceIn(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  if (!license) throw new Error(`${name} names no licence`);
  const texts = files.map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  const notice = texts.join("\n\n") || `By ${author?.name ?? author}. The package holds no licence text.`;
  return `${name} ${version} (${license})\n\n${notice}\n`;
}
