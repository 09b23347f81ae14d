// Runs git in a repository that nobody has vetted: none of its configured programs start, and nothing is fetched.
import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { Socket } from "node:net";
import { dirname, join } from "node:path";
import { decodeNames } from "./names.js";

export interface Repository {
  /** The top of the work tree, or the bare repository itself. */
  root: string;
  isBare: boolean;
}

export interface GitResult {
  /** Undefined if git failed. */
  output: Buffer | undefined;
  /** What it wrote to stderr, in English. */
  errors: string;
  /** The exit code, null if git was stopped, or why it did not start. */
  status: number | null | Error;
}

export const SUBMODULE_MODE = "160000";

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

export function startGit(repository: Repository, folder: string, args: string[], stdio: StdioOptions): ChildProcess {
  const env = { ...process.env };
  // A hook's GIT_DIR and its kin would point git at another repository. GIT_CONFIG_* is how users grant safe.directory.
  for (const name in env) if (name.startsWith("GIT_") && !/^GIT_(?:CONFIG_|EXEC_PATH)/.test(name)) delete env[name];
  const guarded = {
    LC_ALL: "C",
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
    stdio,
    windowsHide: true,
  });
}

/** git's output, or undefined if it is missing or fails. */
export async function runGit(repository: Repository, folder: string, args: string[]): Promise<string | undefined> {
  const { output } = await callGit(repository, folder, args);
  return output && decodeNames(output);
}

export async function callGit(repository: Repository, folder: string, args: string[]): Promise<GitResult> {
  const git = startGit(repository, folder, args, ["ignore", "pipe", "pipe"]);
  const timer = setTimeout(() => git.kill(), TIME_LIMIT_MS).unref();
  const [output, errors] = [git.stdout, git.stderr].map((pipe) => (pipe ? readAll(pipe as Socket) : undefined));
  const status = await new Promise<GitResult["status"]>((resolve) => git.on("exit", resolve).on("error", resolve));
  clearTimeout(timer);
  if (typeof status !== "number") return { output: undefined, errors: "", status };
  const written = await errors;
  return { output: status === 0 ? await output : undefined, errors: written ? decodeNames(written) : "", status };
}

/** In words of our own, since git's hold absolute paths. */
export function whyGitFailed({ status, errors }: GitResult): string {
  if (status instanceof Error) return "git could not be started";
  if (status === null) return `git was stopped, or took more than ${TIME_LIMIT_MS / 1000} seconds`;
  return errors.includes("safe.directory")
    ? "git refuses the repository as unsafe (another user owns it: see git's safe.directory)"
    : "git cannot open the repository (it is damaged or unreadable)";
}

/** Node would take the pipe down before the text is used. Half open, it waits, and a scan may exit first. */
function readAll(pipe: Socket): Promise<Buffer> {
  const chunks: Buffer[] = [];
  pipe.allowHalfOpen = true;
  pipe.on("data", (chunk: Buffer) => chunks.push(chunk));
  return new Promise((resolve) => {
    pipe.on("end", () => {
      setImmediate(() => pipe.destroy());
      resolve(Buffer.concat(chunks));
    });
  });
}
