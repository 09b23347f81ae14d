import { detectShadcn, type ShadcnOptions } from "../../questions/shadcn/index.js";
import { renderShadcn } from "../../questions/shadcn/text.js";
import { type OutputOptions, print } from "../output.js";

export async function run(path: string, options: ShadcnOptions & OutputOptions): Promise<void> {
  print(await detectShadcn(path, options), options, renderShadcn);
}
