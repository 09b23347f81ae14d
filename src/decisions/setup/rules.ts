// The rules that give the steps of the setup, in the order in which those run.

import { shellWord } from "../../base/quoting.js";
import type { SetupStep } from "../../base/terms.js";
import { zoneOfFolder } from "../../inventory/code/zones.js";
import { submodulesOf } from "../../readers/ecosystems/submodules.js";
import type { Rule } from "../decision.js";
import { installSteps } from "./installs.js";
import { type Plan, stepOfChoice } from "./plan.js";
import { buildSteps, downloadSteps, preparingSteps, stepsWithoutCi } from "./preparing.js";
import { serviceSteps } from "./services.js";
import { settingsSteps } from "./settings.js";

export interface SetupRule extends Rule {
  /** `earlier` has the steps of the rules above it. */
  steps(plan: Plan, earlier: readonly SetupStep[]): SetupStep[] | Promise<SetupStep[]>;
}

export const SETUP_RULES: readonly SetupRule[] = [
  {
    name: "fetch-submodules",
    says: "Submodules are fetched, unless they serve only docs or examples.",
    example: "`git submodule update --init --recursive`",
    steps: submoduleSteps,
  },
  {
    name: "install-packages",
    says: "The packages that the commands run in are installed as CI does, in a virtual environment and with the lock file left alone.",
    example: "`npm ci`, or `python3 -m venv .venv` and then `.venv/bin/pip install -r requirements.txt`.",
    steps: installSteps,
  },
  {
    name: "copy-settings",
    says: "A template of settings is copied into place, unless it points the tests at another machine. No file is overwritten.",
    example: "`cp -n .env.example .env`",
    steps: settingsSteps,
  },
  {
    name: "start-services",
    says: "The services of CI's test job are started from a compose file, if that has the ports and logins that CI gives the tests. With no such job, that file's databases and queues are.",
    example: "`docker compose up -d --wait db`",
    steps: serviceSteps,
  },
  {
    name: "repeat-ci",
    says: "What CI's test job generates, builds and migrates before its tests is repeated, in its order.",
    example: "`npx prisma generate`",
    steps: preparingSteps,
  },
  {
    name: "prepare-without-ci",
    says: "Where no CI runs the tests, the code that they import and a clone lacks is generated or built.",
    example: "`npm run build`, where a test imports ../dist/index.js.",
    steps: stepsWithoutCi,
  },
  {
    name: "download-browsers",
    says: "The browsers that the tests drive are downloaded, unless an earlier step does that.",
    example: "`npx playwright install`",
    steps: downloadSteps,
  },
  {
    name: "build-first",
    says: "The build comes first where the tests run what it makes.",
    example: "`cmake --build build` before `ctest`.",
    steps: buildSteps,
  },
  {
    name: "make-tables",
    says: "The migration takes the place of a step of CI that drops and loads the tables. With no CI, it follows the services.",
    example: "`bin/rails db:prepare` for `bin/rails db:schema:load`.",
    steps({ choices, testCall, before }, earlier) {
      const runs = before.flatMap(({ effects }) => effects.runs);
      const dropsAndLoads =
        runs.some(({ program, ecosystem }) => program?.job === "drop-data" && ecosystem) &&
        !runs.some(({ program }) => program?.job === "migrate" && !program.onlyPrepares);
      const migrate = choices.get("migrate");
      // The migration aims at the database for development, which a compose file for tests does not start.
      const startsDatabase = earlier.some(({ kind, file }) => kind === "services" && !/\btest/i.test(file));
      const isNeeded = testCall ? dropsAndLoads : startsDatabase;
      // `docker compose exec` needs the application's own container, which the setup does not start.
      const entersContainer = migrate?.effects.starts.some(({ words }) => /^docker.* exec /.test(words.join(" ")));
      return migrate && isNeeded && !entersContainer ? [stepOfChoice("migrate", migrate)] : [];
    },
  },
];

async function submoduleSteps({ inventory: { files } }: Plan): Promise<SetupStep[]> {
  const servesDocs = (path: string): boolean =>
    path
      .split("/")
      .some((name, i, names) => ["docs", "example"].includes(zoneOfFolder(name, names[i - 1] ?? "", i === 0)));
  const all = await submodulesOf(files, ".");
  const needed = all.filter(({ path }) => !servesDocs(path));
  if (!files.has(".gitmodules") || (needed.length === 0 && all.length > 0)) return [];
  const paths = needed.length < all.length ? ["--", ...needed.map(({ path }) => shellWord(path))] : [];
  return [
    {
      kind: "submodules",
      command: ["git submodule update --init --recursive", ...paths].join(" "),
      file: ".gitmodules",
    },
  ];
}
