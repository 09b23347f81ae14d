import { builtInCatalog } from "../../catalog/built-in.js";
import { table } from "../../text/terminal.js";
import { type OutputOptions, print } from "../output.js";

export function run(options: OutputOptions): void {
  const entries = builtInCatalog()
    .all()
    .map(({ id, name, category }) => ({ id, name, category }));
  print(entries, options, (_, { paint }) => {
    const rows = entries.map(({ id, name, category }) => [id, name, paint.dim(category)]);
    return `${table(rows, "").join("\n")}\n`;
  });
}
