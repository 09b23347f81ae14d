// What pip installs from a URL or a path, and not by name.
import { nameOf } from "../../../base/paths.js";
import { parseRequirement, placeOf, type Requirement } from "./requirement.js";

const EDITABLE = /^(?:-e|--editable)[\s=]*/;
const LOCATION = /^(?:[\w+]+:[/\\]|file:|[./\\$])|^[\w.-]+(?:\/|\.whl$|\.tar\.gz$)/;

/** Anything that may follow `pip install`. PDM and Rye write these in pyproject.toml too. */
export function parseInstallable(written: string): Requirement | undefined {
  const text = written.replace(EDITABLE, "");
  return LOCATION.test(text) ? parseLocation(text) : parseRequirement(text);
}

export function isLocation(written: string): boolean {
  return EDITABLE.test(written) || LOCATION.test(written);
}

/** A URL names its package only in an `#egg=` part, or in the name of a wheel. A folder without one goes by its path. */
function parseLocation(location: string): Requirement | undefined {
  const [, name, version] = /^([\w.]+)-(\d[\w.]*)[-+%]\S*\.whl\b/.exec(nameOf(location)) ?? [];
  if (name) return parseRequirement(`${name}==${version}`);
  const { path, qualifiers } = placeOf(location);
  const named = parseRequirement(/[#&]egg=([^&\s]+)/.exec(location)?.[1] ?? "");
  // An absolute path is somebody's own checkout, and no public package.
  if (named && (path !== undefined || !location.startsWith("file:")))
    return { ...named, isPinned: true, path, qualifiers };
  return path === undefined ? undefined : { name: path, extras: [], isPinned: true, path };
}
