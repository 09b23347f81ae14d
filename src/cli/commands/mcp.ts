import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { readCatalog } from "../../inventory/own-catalog.js";
import { createServer } from "../../mcp/index.js";
import { safe } from "../../text/terminal.js";
import { realFolder } from "../../tree/open.js";

export async function run(folders: string[], options: { probe?: boolean; catalog?: string }): Promise<void> {
  const { probe = false } = options;
  const catalog = options.catalog === undefined ? undefined : await readCatalog(options.catalog);
  const roots = (folders.length > 0 ? folders : ["."]).map((folder) => realFolder(folder));
  serveStdio(() => createServer({ roots, probe, catalog }), {
    onerror: ({ message }) => process.stderr.write(`stackprint: ${safe(message)}\n`),
  });
}
