import { renderStack } from "../../render/stack.js";
import { detectStack, type StackOptions } from "../../stack/index.js";
import { type OutputOptions, print } from "../output.js";

export async function run(path: string, options: StackOptions & OutputOptions): Promise<void> {
  print(await detectStack(path, options), options, renderStack);
}
