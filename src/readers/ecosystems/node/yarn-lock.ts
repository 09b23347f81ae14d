// Yarn 1 and Berry both head each entry with the requests that it answers: `"a@^1.0.0", "a@^1.2.0":`.
import { append, unique } from "../../../base/collections.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { closestVersion, lockText } from "../locks.js";
import type { LockQuery } from "./locks.js";

interface Entry {
  requests: string;
  version: string;
}

const ENTRY = /^("?(@?[^\s#@]+)@.*):\n {2}version:? "?([^"\n]+)/gm;
const ALIAS = /@npm:[@a-z]/;

export async function yarnVersion(
  files: Files,
  { lockFile, key, range, version }: LockQuery,
): Promise<string | undefined> {
  const entries = (await readLock(files, lockFile)).get(key) ?? [];
  const versions = unique(entries.map((entry) => entry.version));
  if (range === undefined) return versions.length === 1 ? versions[0] : undefined;
  const wanted = [`${key}@${range}`, `${key}@npm:${range}`];
  const answer = entries.find(({ requests }) => requestsIn(requests).some((request) => wanted.includes(request)));
  if (answer) return answer.version;
  // A resolution or a catalog replaced the range. Another major version, though, is some other package's.
  const closest = closestVersion(versions, version);
  return version === undefined || closest?.split(".")[0] === version.split(".")[0] ? closest : undefined;
}

const readLock = oncePerScan(async (files, path): Promise<Map<string, Entry[]>> => {
  const byName = new Map<string, Entry[]>();
  const text = (await lockText(files, path)) ?? "";
  for (let match = ENTRY.exec(text); match; match = ENTRY.exec(text)) {
    const entry = { requests: match[1] as string, version: match[3] as string };
    // An alias shares its entry with the real name.
    const names = ALIAS.test(entry.requests) ? unique(requestsIn(entry.requests).map(nameIn)) : [match[2] as string];
    for (const name of names) append(byName, name, entry);
  }
  if (byName.size === 0 && /^(?!__metadata:)[^\s#]/m.test(text))
    files.diagnostics.add("invalid-file", path, "it holds no Yarn entries");
  return byName;
});

function requestsIn(requests: string): string[] {
  return requests.replaceAll('"', "").split(", ");
}

function nameIn(request: string): string {
  return request.slice(0, request.indexOf("@", 1));
}
