import { catalogWith } from "../../questions/own-catalog.js";
import { table } from "../../text/terminal.js";
import { type OutputOptions, print } from "../output.js";

export async function run(options: OutputOptions & { catalog?: string }): Promise<void> {
  const entries = (await catalogWith(options.catalog)).all().map(({ id, name, category }) => ({ id, name, category }));
  print(entries, options, (_, { paint }) => {
    const rows = entries.map(({ id, name, category }) => [id, name, paint.dim(category)]);
    return `${table(rows, "").join("\n")}\n`;
  });
}
