import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../../mcp/index.js";
import { safe } from "../../text/terminal.js";
import { realFolder } from "../../tree/open.js";

export function run(folders: string[], { probe = false }: { probe?: boolean }): void {
  const roots = (folders.length > 0 ? folders : ["."]).map((folder) => realFolder(folder));
  serveStdio(() => createServer({ roots, probe }), {
    onerror: ({ message }) => process.stderr.write(`stackprint: ${safe(message)}\n`),
  });
}
