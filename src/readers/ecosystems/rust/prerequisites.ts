// The system packages that the crates of a lock file link to.
import type { Prerequisite } from "../../../base/terms.js";
import { lineAt } from "../../../formats/lines.js";
import type { Workplace } from "../program.js";

/** With Debian's names. Where the crate `unless` is locked too, the library is built from the source that it carries. */
const LINKED = [
  { crate: "openssl-sys", unless: "openssl-src", packages: ["pkg-config", "libssl-dev"] },
  { crate: "pq-sys", unless: "pq-src", packages: ["libpq-dev"] },
  { crate: "alsa-sys", packages: ["pkg-config", "libasound2-dev"] },
  { crate: "libudev-sys", packages: ["pkg-config", "libudev-dev"] },
  { crate: "gtk-sys", packages: ["pkg-config", "libgtk-3-dev"] },
  { crate: "gtk4-sys", packages: ["pkg-config", "libgtk-4-dev"] },
];

export async function prerequisites({ files, facts: { lockFile: file } }: Workplace): Promise<Prerequisite[]> {
  const text = file && (await files.text(file, "lock"));
  if (!file || !text) return [];
  const offsetOf = (crate: string): number => text.indexOf(`name = "${crate}"`);
  return LINKED.flatMap(({ crate, unless, packages }) => {
    const offset = offsetOf(crate);
    if (offset < 0 || (unless && offsetOf(unless) >= 0)) return [];
    return packages.map((name): Prerequisite => ({ kind: "system-package", name, file, line: lineAt(text, offset) }));
  });
}
