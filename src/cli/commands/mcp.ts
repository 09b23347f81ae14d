import { Readable } from "node:stream";
import { setFlagsFromString } from "node:v8";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../../mcp/index.js";
import { wellFormedLines } from "../../mcp/malformed.js";
import { untilIdle } from "../../mcp/queue.js";
import { readCatalog } from "../../questions/own-catalog.js";
import { safe } from "../../text/terminal.js";
import { realFolder } from "../../tree/open.js";

export async function run(folders: string[], options: { probe?: boolean; catalog?: string }): Promise<void> {
  const { probe = false } = options;
  const catalog = options.catalog === undefined ? undefined : await readCatalog(options.catalog);
  const roots = (folders.length > 0 ? folders : ["."]).map((folder) => realFolder(folder));
  // V8 would let the heap grow to four times what is in use before it collects the remains of earlier calls.
  setFlagsFromString("--heap-growing-percent=30");
  // Each answer that waits for room in the pipe adds a listener.
  process.stdout.setMaxListeners(0);
  // Once no answer can be written, the server ends as any command does.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    throw error;
  });
  serveStdio(() => createServer({ roots, probe, catalog }), {
    transport: new StdioServerTransport(Readable.from(messages())),
    onerror: ({ message }) => process.stderr.write(`stackprint: ${safe(message)}\n`),
  });
}

async function* messages(): AsyncGenerator<string> {
  yield* wellFormedLines(process.stdin, (response) => process.stdout.write(`${JSON.stringify(response)}\n`));
  // When its input ends, the SDK drops the calls that it has not answered.
  await untilIdle();
}
