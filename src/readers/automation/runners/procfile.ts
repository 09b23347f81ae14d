// A Procfile's "web" process is how its host starts the product.
import type { Files } from "../../../tree/files.js";
import type { Script } from "../../ecosystems/facts.js";

/** Only plain words: a variable such as $PORT has its value on the host alone, and so has a path such as /app/conf.py. */
const WEB_PROCESS = /^(?!.* \/)web: *(?:exec +)?([\w./][\w ./:,-]*)$/;

export async function readTasks(files: Files, _folder: string, file: string): Promise<Script[]> {
  const lines = ((await files.text(file)) ?? "").split("\n");
  return lines.flatMap((line, index) => {
    const command = WEB_PROCESS.exec(line)?.[1]?.trim();
    return command ? { name: "server", command, call: command, file, line: () => index + 1 } : [];
  });
}
