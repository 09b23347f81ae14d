import { renderExplanation } from "../../render/explain.js";
import { explain } from "../../stack/explain.js";
import type { StackOptions } from "../../stack/index.js";
import { type OutputOptions, print } from "../output.js";

export async function run(id: string, path: string, options: StackOptions & OutputOptions): Promise<void> {
  print(await explain(id, path, options), options, renderExplanation);
}
