import { renderShadcn } from "../../render/shadcn.js";
import { detectShadcn, type ShadcnOptions } from "../../shadcn/index.js";
import { type OutputOptions, print } from "../output.js";

export async function run(path: string, options: ShadcnOptions & OutputOptions): Promise<void> {
  print(await detectShadcn(path, options), options, renderShadcn);
}
