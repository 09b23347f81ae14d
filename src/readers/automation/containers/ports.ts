// The `ports` of a compose service or of a CI job's service.
import type { YamlNode } from "../../../formats/yaml-node.js";

export interface Port {
  container: number;
  /** Absent where Docker picks a free port, or where a variable with no default names it. */
  host?: number;
}

/** Reads "5432", "5433:5432", "127.0.0.1:5433:5432/tcp" and `{ target, published }`. Ranges are left out. */
export function portsOf(list: YamlNode, fill: (text: string) => string): Port[] {
  return list.items.flatMap((entry) => {
    const written = entry.text ?? `${entry.get("published").text ?? ""}:${entry.get("target").text ?? ""}`;
    const [container, host] = fill(written)
      .replace(/\/\w+$/, "")
      .split(":")
      .reverse()
      .map(portNumber);
    return container ? [{ container, ...(host && { host }) }] : [];
  });
}

function portNumber(text: string): number | undefined {
  return /^\d{1,5}$/.test(text) ? Number(text) : undefined;
}
