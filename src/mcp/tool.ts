// What all the tools share: a confined `path`, a `detail` switch, and an answer of bounded size.
import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { CatalogContent } from "../questions/own-catalog.js";
import { fit } from "./fit.js";
import { listedInput, listedOutput } from "./listed-schema.js";
import { inTurn } from "./queue.js";
import { confine } from "./roots.js";

export interface ServerOptions {
  /** Real paths. */
  roots: readonly string[];
  probe: boolean;
  catalog?: CatalogContent;
}

interface Tool<Input extends z.ZodRawShape, Result extends object> {
  name: string;
  title: string;
  description: string;
  input: Input;
  /** The answer's schema, or one for each kind of answer. */
  output: z.ZodObject | z.ZodObject[];
  ask(folder: string, input: z.infer<z.ZodObject<Input>>, server: ServerOptions): Promise<Result>;
  /** The default answer, where that is less than the whole result. */
  compact?(result: Result, input: z.infer<z.ZodObject<Input>>): object;
  /** Whether the input asks for one part of the result, which may then be longer than the default answer. */
  asksForPart?(input: z.infer<z.ZodObject<Input>>): boolean;
  /** With `--probe` it runs a program that uses the network. */
  probes?: true;
}

/** In characters of JSON. The first is under 2,000 tokens; the last, well under a client's limit for one message. */
const MOST = { compact: 5_000, part: 30_000, detail: 2_000_000 };

const MORE = {
  compact: "Pass detail: true for the whole report, or a package's folder as path. detect_stack also takes a section.",
  part: "Pass detail: true for the whole report.",
  detail: "Pass a package's folder as path, or run the stackprint command with --json.",
};

const commonInput = z.object({
  path: z.string().default(".").describe("A folder: absolute, or from the server's first root"),
  detail: z.boolean().default(false).describe("The whole report, which may be long"),
});

const commonOutput = {
  /** How many items each shortened list lost. */
  omitted: z.record(z.string(), z.int()).optional(),
  /** How to get what was left out. */
  more: z.string().optional(),
};

export function defineTool<Input extends z.ZodRawShape, Result extends object>(
  tool: Tool<Input, Result>,
): (server: McpServer, options: ServerOptions) => void {
  async function call(input: unknown, options: ServerOptions): Promise<CallToolResult> {
    // The SDK has checked the input against the schema, but its types cannot follow a generic shape.
    const given = input as z.infer<typeof commonInput> & z.infer<z.ZodObject<Input>>;
    const result = await tool.ask(confine(options.roots, given.path), given, options);
    const size = given.detail ? "detail" : tool.asksForPart?.(given) ? "part" : "compact";
    const compact = given.detail ? undefined : tool.compact?.(result, given);
    const { answer, omitted } = fit(compact ?? result, MOST[size]);
    const isCut = Object.keys(omitted).length > 0;
    const structuredContent = { ...answer, ...(isCut && { omitted }), ...((isCut || compact) && { more: MORE[size] }) };
    return { structuredContent, content: [{ type: "text", text: JSON.stringify(structuredContent) }] };
  }

  // The SDK turns whatever a call throws into a tool error.
  return (server, options) => {
    const config = {
      title: tool.title,
      description: tool.description,
      inputSchema: listedInput(z.strictObject({ ...tool.input, ...commonInput.shape })),
      outputSchema: listedOutput([tool.output].flat().map((kind) => kind.extend(commonOutput))),
      annotations: { readOnlyHint: true, openWorldHint: options.probe && tool.probes === true },
    };
    server.registerTool(tool.name, config, (input, { mcpReq }) => inTurn(mcpReq.signal, () => call(input, options)));
  };
}
