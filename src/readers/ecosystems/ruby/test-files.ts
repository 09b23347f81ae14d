// Which runner a Ruby test is written for. Minitest has specs too, so a name that ends in _spec.rb does not tell.
import { join } from "../../../base/paths.js";
import type { Workplace } from "../program.js";

const TEST_FILE = /(?:_test|_spec|(?:^|\/)test_(?!helper)[^/]*)\.rb$/;
const HELPERS = ["spec/spec_helper.rb", "spec/rails_helper.rb", "test/test_helper.rb", "test/helper.rb", ".rspec"];

export async function frameworksOf(file: string, place: Workplace): Promise<readonly string[] | undefined> {
  if (!TEST_FILE.test(file)) return undefined;
  const text = await place.files.glance(join(place.folder, file));
  if (/\bRSpec\./.test(text)) return ["rspec"];
  if (!file.endsWith("_spec.rb") || /\bminitest\b/i.test(text)) return ["minitest"];
  const uses = (start: string): boolean => place.facts.dependencies.some(({ name }) => name.includes(start));
  if (uses("rspec")) return ["rspec"];
  return uses("minitest") || /\bminitest\b/.test(await helpersOf(place)) ? ["minitest"] : undefined;
}

/** Unless something loads minitest/autorun, as Minitest's own Rake task does, Ruby defines the tests and runs none. */
export async function minitestFlags([file = ""]: readonly string[], place: Workplace): Promise<string[]> {
  const code = (await place.files.glance(join(place.folder, file))) + (await helpersOf(place));
  const needsAutorun = /\bminitest\b/i.test(code) && !code.includes("autorun") && !code.includes("rails/test_help");
  return [...(file.startsWith("spec/") ? ["-Ispec"] : []), ...(needsAutorun ? ["-rminitest/autorun"] : [])];
}

/** RSpec passes with "0 examples" where its settings leave out the tag of a file's outermost group. */
export async function rspecFlags([file, other]: readonly string[], place: Workplace): Promise<string[]> {
  const text = file && !other ? await place.files.glance(join(place.folder, file)) : "";
  const tags = /^(?:RSpec\.)?describe\b.{0,300}/m.exec(text)?.[0].match(/(?<=, :)\w+|(?<=, )\w+(?=: true)/g) ?? [];
  const excluded = tags.length > 0 ? (await helpersOf(place)).match(/filter_run_excluding.*|--tag[ =]~\w+/g) : [];
  const tag = tags.find((one) => excluded?.some((line) => line.split(/\W+/).includes(one)));
  return tag ? ["--tag", tag] : [];
}

async function helpersOf({ files, folder }: Workplace): Promise<string> {
  return (await Promise.all(HELPERS.map((name) => files.glance(join(folder, name))))).join("\n");
}
