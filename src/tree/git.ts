// Runs git in a repository that nobody has vetted: none of its configured programs start, and nothing is fetched.
import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { Socket } from "node:net";
import { dirname, join } from "node:path";

export interface Repository {
  /** The top of the work tree, or the bare repository itself. */
  root: string;
  isBare: boolean;
}

const TIME_LIMIT_MS = 60_000;

/** The repository that holds a folder. Asking git would cost a process. */
export function findRepository(folder: string): Repository | undefined {
  const has = (root: string, name: string): boolean => existsSync(join(root, name));
  if (!has(folder, ".git") && ["HEAD", "objects", "refs"].every((name) => has(folder, name))) {
    return { root: folder, isBare: true };
  }
  for (let root = folder; ; root = dirname(root)) {
    if (has(root, ".git")) return { root, isBare: false };
    if (root === dirname(root)) return undefined;
  }
}

export function startGit(
  repository: Repository,
  folder: string,
  args: string[],
  input: "pipe" | "ignore",
): ChildProcess {
  const env = { ...process.env };
  // A hook's GIT_DIR and its kin would point git at another repository. GIT_CONFIG_* is how users grant safe.directory.
  for (const name in env) if (name.startsWith("GIT_") && !/^GIT_(?:CONFIG_|EXEC_PATH)/.test(name)) delete env[name];
  const guarded = {
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "",
    GIT_CEILING_DIRECTORIES: dirname(repository.root),
    ...(!repository.isBare && { GIT_WORK_TREE: repository.root }),
  };
  const guards = ["-c", "core.fsmonitor=", "--no-pager", "--no-optional-locks"];
  return spawn("git", ["-C", folder, ...guards, ...args], {
    // Windows looks for a program in the working folder first, so that must not be the repository.
    cwd: dirname(process.execPath),
    env: Object.assign(env, guarded),
    stdio: [input, "pipe", "ignore"],
    windowsHide: true,
  });
}

/** git's output, or undefined if it is missing or fails. */
export async function runGit(repository: Repository, folder: string, args: string[]): Promise<string | undefined> {
  const git = startGit(repository, folder, args, "ignore");
  const timer = setTimeout(() => git.kill(), TIME_LIMIT_MS).unref();
  const output = git.stdout && readAll(git.stdout as Socket);
  const status = await new Promise((resolve) => git.on("exit", resolve).on("error", resolve));
  clearTimeout(timer);
  return status === 0 && output ? output : undefined;
}

/** Node would take the pipe down before the text is used. Half open, it waits, and a scan may exit first. */
function readAll(pipe: Socket): Promise<string> {
  const chunks: Buffer[] = [];
  pipe.allowHalfOpen = true;
  pipe.on("data", (chunk: Buffer) => chunks.push(chunk));
  return new Promise((resolve) => {
    pipe.on("end", () => {
      setImmediate(() => pipe.destroy());
      resolve(Buffer.concat(chunks).toString());
    });
  });
}
