import { type Files, oncePerScan } from "../../../tree/files.js";
import { reportNotFollowed } from "../files.js";
import type { CiJob } from "./model.js";
import { Reading, type RemoteInclude } from "./reading.js";
import type { CiSystem } from "./system.js";
import { SYSTEMS } from "./systems.js";

/** Words for workflows and templates that neither build nor test the code. */
const CHORE =
  /secur|sast|scan|codeql|secret|audit|scorecard|depend|licen[cs]e|label|stale|triage|merge|title|commit|release|publish|deploy|notif|\bcla\b|\bdco\b/i;

/** System by system and file by file, in the order written. A job or step that is switched off is left out. */
export function readCiJobs(files: Files): Promise<CiJob[]> {
  return jobsOnce(files, "");
}

const jobsOnce = oncePerScan(readAllJobs);

async function readAllJobs(files: Files): Promise<CiJob[]> {
  let jobs: CiJob[] = [];
  let remoteIncludes: RemoteInclude[] = [];
  const unread: { name: string; path: string }[] = [];
  for (const system of SYSTEMS) {
    if ((system.isOftenLeftOver || !system.load) && jobs.some(checksChanges)) continue;
    const paths = filesOf(files, system);
    if (paths[0] === undefined) continue;
    const reading = new Reading(files);
    const read = await (await system.load?.())?.readJobs(reading, paths);
    if (!read) unread.push({ name: system.name, path: paths[0] });
    jobs = jobs.concat(read ?? []);
    remoteIncludes = remoteIncludes.concat(reading.remoteIncludes);
  }
  const hasOwnChecks = jobs.some(checksChanges);
  for (const { name, path } of hasOwnChecks ? [] : unread) {
    files.diagnostics.add(
      "unread-ci",
      path,
      `this ${name} pipeline was not read, so no command or version comes from it`,
    );
  }
  const remote = remoteIncludes.find(({ names }) => mayHoldTests(names, hasOwnChecks));
  if (remote) reportNotFollowed(files, remote.at, "it is remote");
  return jobs;
}

function filesOf(files: Files, { places }: CiSystem): string[] {
  return Object.entries(places).flatMap(([folder, fileName]) =>
    files.inFolder(folder).flatMap(({ name, path }) => (fileName.test(name) ? [path] : [])),
  );
}

function checksChanges({ trigger, steps }: CiJob): boolean {
  return trigger !== "other" && steps.some(({ script }) => script);
}

/** Most remote includes scan, label or release, and so could not change a command or a version. */
function mayHoldTests(names: string, hasOwnChecks: boolean): boolean {
  return /(?<!la|at)test/i.test(names) || (!hasOwnChecks && !CHORE.test(names));
}
