// The SDK drops a line that is no JSON-RPC message, so its sender would wait for ever, and it hangs up on a very long
// one. Such lines are answered here, and never reach it.
import { ProtocolErrorCode, parseJSONRPCMessage } from "@modelcontextprotocol/server";
import { isTable } from "../formats/values.js";

/** Below the SDK's own limit of 10 MiB. */
const MAX_LINE_BYTES = 8 * 2 ** 20;
const NEWLINE = 10;

/** The lines of `input` that are well-formed messages. `answer` gets the error response to each of the others. */
export async function* wellFormedLines(
  input: AsyncIterable<Buffer>,
  answer: (response: object) => void,
): AsyncGenerator<string> {
  for await (const line of linesOf(input)) {
    const message = line === undefined ? undefined : parseOrUndefined(line);
    if (line === undefined) {
      answer(failure(undefined, ProtocolErrorCode.InvalidRequest, `longer than ${MAX_LINE_BYTES / 2 ** 20} MiB`));
    } else if (message === undefined) {
      if (line !== "") answer(failure(undefined, ProtocolErrorCode.ParseError, "not JSON"));
    } else if (isWellFormed(message)) yield `${line}\n`;
    else for (const response of responsesTo(message)) answer(response);
  }
}

function responsesTo(message: unknown): object[] {
  const invalid = (request: unknown, why: string): object[] =>
    wantsAnswer(request) ? [failure(request, ProtocolErrorCode.InvalidRequest, why)] : [];
  if (!Array.isArray(message) || message.length === 0) {
    return invalid(message, 'expected "jsonrpc": "2.0", a string or integer id, a method, and params as an object');
  }
  const responses = message.flatMap((request) => invalid(request, "batches are not served; send one message a line"));
  return responses.length > 0 ? [responses] : [];
}

/** A notification or a response is never answered, even a wrong one. */
function wantsAnswer(message: unknown): boolean {
  if (!isTable(message)) return true;
  if (!("method" in message)) return !("result" in message || "error" in message);
  return "id" in message || typeof message.method !== "string";
}

function failure(request: unknown, code: number, why: string): object {
  const id = isTable(request) && ["string", "number"].includes(typeof request.id) ? request.id : null;
  return { jsonrpc: "2.0", id, error: { code, message: `Invalid request: ${why}` } };
}

function isWellFormed(message: unknown): boolean {
  try {
    parseJSONRPCMessage(message);
    return true;
  } catch {
    return false;
  }
}

function parseOrUndefined(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Each line without the space around it, or undefined for one that is too long to keep. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string | undefined> {
  let parts: Buffer[] = [];
  let length = 0;
  function add(part: Buffer): void {
    length += part.length;
    if (length <= MAX_LINE_BYTES) parts.push(part);
  }
  function finish(): string | undefined {
    const line = length > MAX_LINE_BYTES ? undefined : Buffer.concat(parts).toString().trim();
    [parts, length] = [[], 0];
    // A byte that is not UTF-8 becomes three.
    return line !== undefined && Buffer.byteLength(line) <= MAX_LINE_BYTES ? line : undefined;
  }
  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield finish();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  yield finish();
}
