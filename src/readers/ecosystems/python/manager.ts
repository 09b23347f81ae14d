import type { ManagerChoice } from "../facts.js";
import { chooseManager, locksIn } from "../manager.js";
import { managerInCi } from "../manager-in-ci.js";
import { LOCK_FILES, RYE_LOCKS } from "./lock.js";
import type { ManagerName } from "./manifest.js";
import type { PythonFolder } from "./python-folder.js";

const INSTALLS = {
  pip: /\bpip3? install(?: -\S+)* (?:-r|--requirement|-e|\.(?:$|[[ ]))/,
  uv: /^uv (?:sync|run(?!.* --no-project))\b/,
  poetry: /^poetry (?:install|sync)\b/,
  pdm: /^pdm (?:install|sync)\b/,
};

export async function managerOf(folder: PythonFolder): Promise<ManagerChoice> {
  const { files, path, manifests, requirements, environments, workspace } = folder;
  const root = workspace?.root ?? path;
  const configured = workspace?.manager ?? configuredManager(folder);
  const pylock = files.pick(path, "pylock.toml");
  const isForPip = requirements.length > 0 || pylock !== undefined;
  const hasProject = manifests.some(({ isInstallable, dependencies }) => isInstallable || dependencies.length > 0);
  const usual = environments.length === manifests.length && !isForPip ? "conda" : "pip";
  // Of rival lock files, the one whose manager has settings here is the likelier to be in use.
  const locks = locksIn(files, root, LOCK_FILES).sort(
    (a, b) => Number(b.manager === configured) - Number(a.manager === configured),
  );
  // Rye has been succeeded by uv, and projects that moved often keep its files.
  const pipLock = files.pick(root, ...RYE_LOCKS);
  if (pipLock && configured === "rye" && locks.length === 0) locks.push({ manager: "rye", file: pipLock });
  const isOpen = folder.pyproject?.at("project") && usual === "pip" && !configured && locks.length === 0;
  const choice = chooseManager(files, {
    locks,
    configured: isOpen ? await managerInCi(files, path, INSTALLS) : configured,
    usual: isForPip || hasProject ? usual : null,
  });
  return {
    manager: choice.manager,
    isManagerFixed: choice.isManagerFixed || (choice.manager === "pip" && isForPip),
    lockFile: choice.lockFile ?? pylock ?? (manifests.length > 0 ? pipLock : undefined),
  };
}

/** Some managers may keep their settings in a file of their own, beside pyproject.toml. */
function configuredManager({ files, path, manifests, pyproject }: PythonFolder): ManagerName | undefined {
  const apart = (["uv", "poetry", "pdm"] as const).find((name) => pyproject && files.pick(path, `${name}.toml`));
  return manifests.find(({ manager }) => manager)?.manager ?? apart;
}
