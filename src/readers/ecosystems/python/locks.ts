import { nameOf } from "../../../base/paths.js";
import { oncePerScan } from "../../../tree/files.js";
import type { Lock } from "./lock.js";
import { openTomlLock } from "./lock-toml.js";

export const openLock = oncePerScan(async (files, path): Promise<Lock> => {
  const name = nameOf(path).toLowerCase();
  if (name === "pipfile.lock") return (await import("./lock-pipenv.js")).openPipenvLock(files, path);
  if (name.startsWith("requirements")) return (await import("./lock-rye.js")).openRyeLock(files, path);
  if (/^(?:pixi|conda)/.test(name)) return (await import("./lock-conda.js")).openCondaLock(files, path);
  return openTomlLock(files, path);
});
