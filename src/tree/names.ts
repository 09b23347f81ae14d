// On Linux a file's name is any bytes. A byte that is not UTF-8 is kept as U+FFFD and two hex digits, so that two such
// names stay apart and each can be opened again.
import { isUtf8 } from "node:buffer";

const MARK = "\uFFFD";

/** One name, or a whole listing of them. */
export function decodeNames(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xff]+/g, (run) => {
    const part = Buffer.from(run, "latin1");
    return isUtf8(part) ? part.toString() : part.toString("hex").toUpperCase().replace(/../g, `${MARK}$&`);
  });
}

/** Also true of a name that Node.js decoded, which has the mark without the digits. */
export function isNotUtf8(name: string): boolean {
  return name.includes(MARK);
}

/** A path as the file system takes it. */
export function nativePath(path: string): string | Buffer {
  if (!isNotUtf8(path)) return path;
  const parts = path.split(/\uFFFD([89A-F][\dA-F])/);
  return Buffer.concat(parts.map((part, i) => Buffer.from(part, i % 2 === 0 ? "utf8" : "hex")));
}
