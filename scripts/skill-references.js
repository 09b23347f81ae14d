// Writes the tables in the skills' references from the code's. usage: skill-references.js [OUTDIR]
// A table's place is between the lines "<!-- generated: NAME -->" and "<!-- end -->". The rest of a file is kept.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { langTables } from "./skill-tables/lang.js";
import { shadcnTables } from "./skill-tables/shadcn.js";
import { stackTables } from "./skill-tables/stack.js";

const PLACE = /^(<!-- generated: (\S+) -->\n).*?^(<!-- end -->)/gms;

const tables = { ...(await stackTables()), ...(await langTables()), ...(await shadcnTables()) };

function fill(_, start, name, end) {
  if (!Object.hasOwn(tables, name)) throw new Error(`there is no table named ${name}`);
  return `${start}${tables[name]}\n${end}`;
}

for (const skill of readdirSync("skills")) {
  const source = join("skills", skill, "references");
  const target = join(process.argv[2] ?? "skills", skill, "references");
  mkdirSync(target, { recursive: true });
  for (const name of readdirSync(source)) {
    writeFileSync(join(target, name), readFileSync(join(source, name), "utf8").replace(PLACE, fill));
  }
}
