// The second thread of preview.ts.
import { type MessagePort, workerData } from "node:worker_threads";
import { FileError } from "../../base/errors.js";
import { openDisk } from "../../tree/disk.js";
import { MAX_BYTES } from "../../tree/limits.js";
import { LANGUAGES } from "./languages.js";
import type { Preview, PreviewTask } from "./preview.js";

const FILES_PER_MESSAGE = 64;

const { task, port } = workerData as { task: PreviewTask; port: MessagePort };
const disk = openDisk(task.root);

/** Undefined for a notebook or a file that cannot be read, which the first thread takes itself. */
function previewOf(path: string): Preview | undefined {
  const language = LANGUAGES.get(path.slice(path.lastIndexOf(".") + 1).toLowerCase());
  if (!language) return undefined;
  try {
    const text = disk.read(path, MAX_BYTES.source);
    const imports = new Set<string>();
    language.scan(text, (name) => imports.add(name));
    return { imports: [...imports], fitting: task.patterns.flatMap((pattern, i) => (pattern.test(text) ? i : [])) };
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

for (let end = task.paths.length; end > 0; end -= FILES_PER_MESSAGE) {
  const batch = task.paths.slice(Math.max(0, end - FILES_PER_MESSAGE), end).map((path) => [path, previewOf(path)]);
  port.postMessage(JSON.stringify(batch.filter(([, preview]) => preview)));
}
