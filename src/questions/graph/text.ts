// The package graph for a terminal, for Mermaid and for Graphviz.
import { unique } from "../../base/collections.js";
import { diagnosticsSection, safe, type Terminal } from "../../text/terminal.js";
import type { PackageGraph } from "./index.js";

export function renderGraph({ packages, diagnostics }: PackageGraph, terminal: Terminal): string {
  const { paint } = terminal;
  const lines = packages.flatMap(({ path, ecosystem, name, dependsOn }) => [
    `${paint.bold(safe(path))}  ${paint.dim(safe(name ? `${name}, ${ecosystem}` : ecosystem))}`,
    ...dependsOn.map((used) => `  → ${safe(used)}`),
  ]);
  if (lines.length === 0) lines.push("No packages found");
  return `${[...lines, ...diagnosticsSection(diagnostics, terminal)].join("\n")}\n`;
}

export function renderMermaid(graph: PackageGraph): string {
  // Mermaid reads HTML and Markdown in a label, so all but plain characters become its entity codes.
  const label = (path: string): string =>
    safe(path).replace(/[^\p{L}\p{N} ./-]/gu, (char) => `#${char.codePointAt(0)};`);
  const { folders, edges } = drawingOf(graph);
  const ids = new Map(folders.map((path, i) => [path, `p${i}`]));
  const nodes = folders.map((path) => `  ${ids.get(path)}["${label(path)}"]\n`);
  return `flowchart LR\n${nodes.join("")}${edges.map(([from, to]) => `  ${ids.get(from)} --> ${ids.get(to)}\n`).join("")}`;
}

export function renderDot(graph: PackageGraph): string {
  const quoted = (path: string): string => JSON.stringify(safe(path));
  const { folders, edges } = drawingOf(graph);
  const lines = [...folders.map(quoted), ...edges.map((edge) => edge.map(quoted).join(" -> "))];
  return `digraph packages {\n  rankdir=LR;\n${lines.map((line) => `  ${line};\n`).join("")}}\n`;
}

/** A drawing has one node for a folder, however many ecosystems have a package there. */
function drawingOf({ packages }: PackageGraph): { folders: string[]; edges: [from: string, to: string][] } {
  const edges = packages.flatMap(({ path, dependsOn }) => dependsOn.map((used): [string, string] => [path, used]));
  return { folders: unique([...packages.map(({ path }) => path), ...edges.flat()]), edges };
}
