// The MCP server under load, cancellation and malformed input.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { inTurn } from "../src/mcp/queue.js";
import { withInventory } from "../src/questions/open.js";
import { CLI, commit, repo } from "./support.js";

const request = (id: unknown, method: string, params?: unknown) => ({ jsonrpc: "2.0", id, method, params });
const detect = (id: number) => request(id, "tools/call", { name: "detect_stack", arguments: {} });
const cancel = (requestId: number) => request(undefined, "notifications/cancelled", { requestId });

async function start() {
  const server = spawn(process.execPath, [CLI, "mcp", commit(repo({ "go.mod": "module a\n" }))]);
  onTestFinished(() => void server.kill());
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const send = (...messages: unknown[]) =>
    server.stdin.write(messages.map((one) => `${typeof one === "string" ? one : JSON.stringify(one)}\n`).join(""));
  const clientInfo = { name: "test", version: "1" };
  send(request(0, "initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo }));
  await next();
  return { server, send, next };
}

test("every malformed request is answered, and the server goes on", async () => {
  const { send, next } = await start();
  for (const [line, id, code] of [
    ["{ cut off", null, -32700],
    ["null", null, -32600],
    ["[]", null, -32600],
    [{ id: 1, method: "ping" }, 1, -32600],
    [{ jsonrpc: "2.0", id: 2 }, 2, -32600],
    [request("a", "tools/call", "text"), "a", -32600],
    [request(3, "tools/call", { _meta: 3 }), 3, -32600],
    [request(null, "ping"), null, -32600],
    [request(4, "tools/call", {}), 4, -32602],
    [request(5, "nope"), 5, -32601],
    [request(6, "ping", { text: "a".repeat(11 * 2 ** 20) }), null, -32600],
  ]) {
    send(line);
    expect(await next()).toMatchObject({ id, error: { code } });
  }
  send([request(7, "ping"), cancel(1)]);
  expect(await next()).toMatchObject([{ id: 7, error: { code: -32600 } }]);
  send("", request(undefined, "notifications/progress", 3), { id: 1, result: 3 }, request(8, "ping"));
  expect(await next()).toEqual({ jsonrpc: "2.0", id: 8, result: {} });
});

test("calls that are cancelled get no answer, and the others do, even after the input has ended", async () => {
  const { server, send, next } = await start();
  const errors = server.stderr.toArray();
  send(...[1, 2, 3, 4, 5].map(detect), ...[1, 3, 4].map(cancel));
  server.stdin.end();
  const exit = once(server, "exit");
  expect([(await next()).id, (await next()).id].sort()).toEqual([2, 5]);
  expect([(await exit)[0], await errors]).toEqual([0, []]);
});

test("the server ends quietly when its client stops reading", async () => {
  const { server, send } = await start();
  const errors = server.stderr.toArray();
  server.stdout.destroy();
  send(detect(1));
  expect([(await once(server, "exit"))[0], await errors]).toEqual([0, []]);
});

test("two calls run at once, in the order asked, and one that is cancelled never starts", async () => {
  const started: number[] = [];
  let [running, most] = [0, 0];
  const controllers = Array.from({ length: 6 }, () => new AbortController());
  const calls = controllers.map(({ signal }, i) =>
    inTurn(signal, async () => {
      started.push(i);
      most = Math.max(most, ++running);
      await setImmediate();
      running--;
    }),
  );
  controllers[3]?.abort();
  await Promise.allSettled(calls);
  expect([started, most]).toEqual([[0, 1, 2, 4, 5], 2]);
});

test.each([undefined, "HEAD"])("a running call reads no more once it is cancelled (at %s)", async (ref) => {
  const folder = commit(repo({ "a.js": "" }));
  const controller = new AbortController();
  let reads = 0;
  const call = inTurn(controller.signal, () =>
    withInventory(folder, { ref }, async ({ files }) => {
      // Only a pause in the reading lets this run.
      setImmediate().then(() => controller.abort());
      for (; ; reads++) await files.source("a.js");
    }),
  );
  await expect(call).rejects.toThrow("aborted");
  const readsAtCancel = reads;
  await withInventory(folder, { ref }, ({ files }) => files.source("a.js"));
  expect(reads).toBe(readsAtCancel);
});
