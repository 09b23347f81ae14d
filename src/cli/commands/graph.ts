import { graphOf } from "../../questions/graph/index.js";
import { renderDot, renderGraph, renderMermaid } from "../../questions/graph/text.js";
import { type ScanOptions, withInventory } from "../../questions/open.js";
import { type OutputOptions, print, printBare } from "../output.js";

interface Options extends ScanOptions, OutputOptions {
  format?: "text" | "json" | "mermaid" | "dot";
}

export async function run(path: string, options: Options): Promise<void> {
  const { format, json = format === "json" } = options;
  const graph = await withInventory(path, options, async (inventory) => graphOf(inventory));
  if (format === "mermaid") printBare(renderMermaid(graph), graph.diagnostics);
  else if (format === "dot") printBare(renderDot(graph), graph.diagnostics);
  else print(graph, { json }, renderGraph);
}
