import { McpServer } from "@modelcontextprotocol/server";
import { VERSION } from "../base/release.js";
import type { ServerOptions } from "./tool.js";
import { TOOLS } from "./tools.js";

export function createServer(options: ServerOptions): McpServer {
  const server = new McpServer({ name: "stackprint", version: VERSION });
  for (const register of TOOLS) register(server, options);
  return server;
}
