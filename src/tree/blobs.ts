// File contents from one long-lived `git cat-file --batch`.
import type { ChildProcessByStdio } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { decode } from "./decode.js";
import { type Repository, startGit } from "./git.js";
import { NotInClone, tooLarge, unreadable } from "./tree.js";

type GitProcess = ChildProcessByStdio<Writable, Readable, null>;

const NEWLINE = 10;

export class Blobs {
  readonly #git: GitProcess;
  readonly #output: AsyncIterator<Buffer>;
  #buffered: Buffer = Buffer.alloc(0);
  #queue: Promise<unknown> = Promise.resolve();

  constructor(repository: Repository) {
    this.#git = startGit(
      repository,
      repository.root,
      ["cat-file", "--batch"],
      ["pipe", "pipe", "ignore"],
    ) as GitProcess;
    // If git dies, its output ends, and the read that waits for it says so.
    this.#git.on("error", () => {});
    this.#git.stdin.on("error", () => {});
    this.#output = this.#git.stdout[Symbol.asyncIterator]();
  }

  /** Answers come in the order asked, so reads take turns. */
  read(id: string, maxBytes: number): Promise<string> {
    const text = this.#queue.then(() => this.#ask(id, maxBytes));
    this.#queue = text.catch(() => {});
    return text;
  }

  close(): void {
    this.#git.stdin.end();
    this.#git.stdout.destroy();
  }

  async #ask(id: string, maxBytes: number): Promise<string> {
    this.#git.stdin.write(`${id}\n`);
    while (!this.#buffered.includes(NEWLINE)) this.#buffered = Buffer.concat([this.#buffered, await this.#next()]);
    const header = await this.#take(this.#buffered.indexOf(NEWLINE) + 1, true);
    const size = Number(/ blob (\d+)/.exec(header.toString())?.[1]);
    if (Number.isNaN(size)) throw new NotInClone();
    const bytes = await this.#take(size + 1, size <= maxBytes);
    if (size > maxBytes) throw tooLarge(maxBytes);
    return decode(bytes.subarray(0, size));
  }

  async #take(count: number, keep: boolean): Promise<Buffer> {
    const parts: Buffer[] = [];
    for (let left = count; left > 0; ) {
      if (this.#buffered.length === 0) this.#buffered = await this.#next();
      const part = this.#buffered.subarray(0, left);
      this.#buffered = this.#buffered.subarray(part.length);
      left -= part.length;
      if (keep) parts.push(part);
    }
    return Buffer.concat(parts);
  }

  async #next(): Promise<Buffer> {
    const { done, value } = await this.#output.next();
    if (done) throw unreadable("git stopped before it gave the file's content");
    return value;
  }
}
