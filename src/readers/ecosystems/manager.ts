import { nameOf } from "../../base/paths.js";
import type { Files } from "../../tree/files.js";
import type { ManagerChoice } from "./facts.js";

interface ManagerClue {
  manager: string;
  file: string;
}

interface ManagerClues {
  declared?: ManagerClue;
  /** The lock files present. If they belong to different managers, the first wins. */
  locks: ManagerClue[];
  /** The manager whose settings are present. */
  configured?: string;
  /** The manifest's usual manager. */
  usual: string | null;
}

/** A declaration, then the lock file, then tool settings, then the usual manager. Disagreement is a diagnostic. */
export function chooseManager(files: Files, { declared, locks, configured, usual }: ManagerClues): ManagerChoice {
  const manager = declared?.manager ?? locks[0]?.manager ?? configured ?? usual;
  const own = locks.find((lock) => lock.manager === manager);
  const rivals = locks.filter((lock) => lock.manager !== manager);
  for (const rival of rivals) {
    if (own) {
      const message = `a lock file of ${rival.manager} beside ${nameOf(own.file)}; ${manager} is reported`;
      files.diagnostics.add("rival-lock-files", rival.file, message);
    } else if (declared) {
      const message = `declares ${manager}, but the lock file is ${nameOf(rival.file)}; ${manager} is reported`;
      files.diagnostics.add("manager-mismatch", declared.file, message);
    }
  }
  const isManagerFixed = declared !== undefined || (own !== undefined && rivals.length === 0);
  return { manager, isManagerFixed, lockFile: own?.file };
}

/** For an ecosystem that has only one manager. */
export function soleManager(manager: string | null, lockFile: string | undefined): ManagerChoice {
  return { manager, isManagerFixed: lockFile !== undefined, lockFile };
}

/** The lock files that a folder holds, from a table of file name to manager. */
export function locksIn(files: Files, folder: string, managers: Readonly<Record<string, string>>): ManagerClue[] {
  return Object.entries(managers).flatMap(([name, manager]) => {
    const file = files.pick(folder, name);
    return file === undefined ? [] : [{ manager, file }];
  });
}
