// Which runner a Python test is written for. unittest and Django run only TestCase classes, and pass where they find none.
import { folderOf, isWithin, join } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import type { Workplace } from "../program.js";
import { moduleName, TEST_FILE } from "./defaults.js";

/** A test that is a function, or a method of a class with no base. */
const ONLY_FOR_PYTEST = /^(?:(?:async )?def test|class Test\w*(?:\((?:object)?\))?:)/m;
/** A class may inherit its tests, and a module may import or generate them. */
const MAY_HOLD_TESTS = /\bdef test|^class |^test\w* ?=|import \*|\bload_tests\b|\bscenarios\(|>>> /m;
const PYTEST_SETTINGS = ["pytest.ini", "pytest.toml", "pyproject.toml", "setup.cfg", "tox.ini"];

export async function frameworksOf(file: string, { files, folder }: Workplace): Promise<readonly string[] | undefined> {
  const text = file.endsWith(".py") && (await files.glance(join(folder, file)));
  if (!text) return undefined;
  if (!TEST_FILE.test(file)) return /(?:^|\/)tests?\//.test(file) && /\bdef test_/.test(text) ? undefined : [];
  if (ONLY_FOR_PYTEST.test(text) && !text.includes("TestCase")) return ["pytest"];
  return MAY_HOLD_TESTS.test(text) ? undefined : [];
}

/** Settings such as `addopts = -m "not slow"` leave out every test of a file that is marked so as a whole. */
export async function pytestFlags([file, other]: readonly string[], { files, folder }: Workplace): Promise<string[]> {
  const text = file && !other ? await files.glance(join(folder, file)) : "";
  const marks = /^pytestmark ?=([^=]{0,300})/m.exec(text)?.[1]?.match(/(?<=\bmark\.)\w+/g) ?? [];
  for (const name of marks.length > 0 ? PYTEST_SETTINGS : []) {
    const options = /^addopts ?=[^=]{0,500}/m.exec(await files.glance(join(folder, name)))?.[0] ?? "";
    const mark = marks.find((one) => new RegExp(`\\bnot \\(?${one}\\b`).test(options));
    if (mark) return ["-m", mark];
  }
  return [];
}

/** Django takes a test by its module's name, from the folder of manage.py. */
export async function djangoTests(
  tests: readonly string[],
  place: Workplace,
  flags: readonly string[],
): Promise<string | undefined> {
  const { files, folder } = place;
  const paths = tests.map((file) => join(folder, file));
  const home = files
    .ancestors(folderOf(paths[0] ?? "."))
    .find((above) => isWithin(folder, above) && files.pick(above, "manage.py"));
  // `startapp` writes a tests.py that holds no test.
  if (home === undefined || (await frameworksOf(tests[0] ?? "", place))?.length === 0) return undefined;
  const modules = paths
    .filter((path) => isWithin(home, path))
    .map((path) => shellWord(moduleName(files.relative(home, path))));
  return ["python", shellPath(join(files.relative(folder, home), "manage.py")), "test", ...modules, ...flags].join(" ");
}
