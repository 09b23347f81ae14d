import { explain } from "../../questions/explain/index.js";
import { renderExplanation } from "../../questions/explain/text.js";
import type { StackOptions } from "../../questions/stack/index.js";
import { type OutputOptions, print } from "../output.js";

export async function run(id: string, path: string, options: StackOptions & OutputOptions): Promise<void> {
  print(await explain(id, path, options), options, renderExplanation);
}
