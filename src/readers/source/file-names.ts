// What a source file's name says of its job. The names are in lower case.
import type { File } from "../../tree/listing.js";

// R scripts and notebooks are left out: t_test.R is a statistical test, not a unit test.
export const TEST_FILE: RegExp =
  /[._](?:test|spec|cy|e2e|e2e-spec|test-d|tst|bench|stories)\.(?!r$|rmd|qmd|ipynb)\w+$|^(?:test_.*|tests|conftest)\.py$/;

const SETTINGS =
  /^\.|[.-](?:config|conf|mix|d)\.\w+$|^(?:setup|noxfile|conf)\.py$|^(?:gruntfile|gulpfile|dangerfile|webpack)\.|[-.]tests?\.\w+$/;

const TRANSLATIONS = /(?:^|\/)(?:l10n|locales?|translations)$/;

const HELPER_SCRIPT = new RegExp(
  `^(?:autogen|bootstrap|build|ci|clean|configure|deploy|dev|(?:docker-)?entrypoint|flake|format|gradlew|lint|mvnw|` +
    `publish|release|run|run-?tests|serve|setup|shell|start|test|update)(?:\\.(?:sh|bash|bat|cmd|ps1|nix))?$`,
);

/** Whether it configures a tool, holds translations or helps with the build, as vite.config.ts, env.d.ts and release.sh do. */
export function isToolFile({ name, folder }: File): boolean {
  return TRANSLATIONS.test(folder) || SETTINGS.test(name) || HELPER_SCRIPT.test(name);
}

/** Whether it holds the tasks of a tool for deploying, testing or reviewing, and so imports what only they need. */
export function isTaskFile(name: string): boolean {
  return /^(?:fabfile|locustfile|noxfile|dodo|run_?tests|dangerfile)\.\w+$/.test(name);
}

/** Whether a program starts there, by the usual names. */
export function isEntryPoint({ name }: File): boolean {
  return /^(?:main|__main__|program|manage)\.|application\.(?:java|kt)$/.test(name);
}

/** Unlike deploy/ and docker/, which are support too, these hold nothing that runs the product for its users. */
const HELPER_PATH =
  /(?:^|\/)(?:scripts?|tools|tooling|hack|\.ci|\.tekton|perf|emulators?|\.devcontainer|\.github)\/|(?:^|[/._-])(?:tests?|testing|e2e|(?<=[._-])ci|dev|devel|develop|development|vagrant|devcontainer|local|docs?|make|lint|gitpod|jenkins|examples?|k6|locust|(?:load|stress|smoke)test\w*|bench\w*)(?:$|[/._-])/i;

/** Whether a container's or a deployment's file is for tests, scripts or development, by its path: Dockerfile.test. */
export function isHelperPath(path: string): boolean {
  return !/\/workflows\/|^\.gitlab-ci/.test(path) && HELPER_PATH.test(path);
}

/** Whether a server's settings lie where a project keeps samples for those who host it themselves: etc/Caddyfile. */
export function isSamplePath(path: string): boolean {
  return /^(?:contrib\/|extras?\/|etc\/[^/]+$)/.test(path);
}

/** Tests that lie beside the code are known by their names. Takes a lower-case name. */
export function isTestFile(name: string): boolean {
  return TEST_FILE.test(name);
}
