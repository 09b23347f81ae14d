// In a large tree, a second thread looks through the source while the first decides the commands. Most files import
// nothing new, and the first thread can then leave them unopened. It never waits, and reads whatever has no preview yet.
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

export interface PreviewTask {
  root: string;
  paths: string[];
  patterns: RegExp[];
}

export interface Preview {
  /** All that looks like an import, in comments too. */
  imports: string[];
  /** The places, among the task's patterns, of those that the text fits. */
  fitting: number[];
}

/** The two threads start from opposite ends of `paths`, and meet in between. */
export function startPreviews(workerFile: string, task: PreviewTask): (path: string) => Preview | undefined {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(workerFile, {
    workerData: { task, port: port2 },
    transferList: [port2],
    stdout: true,
    stderr: true,
  });
  // Without the thread, the answer is the same and only later.
  worker.on("error", () => {}).unref();
  const previews = new Map<string, Preview>();
  return (path) => {
    for (
      let batch = previews.has(path) ? undefined : receiveMessageOnPort(port1);
      batch;
      batch = receiveMessageOnPort(port1)
    )
      for (const [found, preview] of JSON.parse(batch.message) as [string, Preview][]) previews.set(found, preview);
    return previews.get(path);
  };
}
