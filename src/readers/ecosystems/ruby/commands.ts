import { join } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { commandsFromScripts } from "../scripts.js";
import { commandsFromTools, type Tool } from "../tools.js";

const RAILS = ["rails", "railties"];
const JEKYLL = ["jekyll", "github-pages"];
const RUBOCOP = [
  "rubocop",
  "rubocop-rails-omakase",
  "rubocop-rails",
  "rubocop-rspec",
  "rubocop-performance",
  "rubocop-shopify",
];
const STANDARD = ["standard", "standardrb", "standard-rails"];

const TOOLS: readonly Tool[] = [
  { job: "install", command: "bundle install" },
  { job: "add", command: "bundle add" },
  { job: "dev", command: "bin/dev", paths: ["bin/dev"] },
  { job: "dev", command: "bundle exec hanami server", packages: ["hanami"], paths: ["config.ru"] },
  { job: "dev", command: "bundle exec jekyll serve", packages: JEKYLL, paths: ["_config.yml"] },
  { job: "dev", command: "bundle exec middleman server", packages: ["middleman"], paths: ["config.rb"] },
  { job: "build", command: "bundle exec jekyll build", packages: JEKYLL, paths: ["_config.yml"] },
  { job: "build", command: "bundle exec middleman build", packages: ["middleman"], paths: ["config.rb"] },
  {
    job: "test",
    command: "bundle exec rspec",
    packages: ["rspec", "rspec-core", "rspec-rails", "hanami-rspec"],
    paths: ["spec"],
  },
  { job: "lint", command: "bundle exec rubocop", packages: [...RUBOCOP, ...STANDARD], paths: [".rubocop.yml"] },
  { job: "lint", command: "bundle exec standardrb", packages: STANDARD },
  { job: "lint", command: "bundle exec rubocop", packages: RUBOCOP },
  { job: "format", command: "bundle exec rubocop -a", packages: [...RUBOCOP, ...STANDARD], paths: [".rubocop.yml"] },
  { job: "format", command: "bundle exec standardrb --fix", packages: STANDARD },
  { job: "format", command: "bundle exec rubocop -a", packages: RUBOCOP },
  {
    job: "typecheck",
    command: "bundle exec srb tc",
    packages: ["sorbet", "sorbet-static-and-runtime"],
    paths: ["sorbet/config"],
  },
  { job: "typecheck", command: "bundle exec steep check", packages: ["steep"], paths: ["Steepfile"] },
  { job: "start", command: "bundle exec puma", packages: ["puma"], paths: ["config.ru"] },
  { job: "start", command: "bundle exec rackup", packages: ["rackup"], paths: ["config.ru"] },
];

// An engine has bin/rails too, but no application to serve.
const RAILS_TOOLS: readonly Tool[] = [
  { job: "dev", command: "bin/rails server", paths: ["config/application.rb"] },
  { job: "test", command: "bin/rails test", paths: ["test"] },
  { job: "start", command: "bin/rails server", paths: ["config/application.rb"] },
];

export async function commandsOf(files: Files, folder: string, dependencies: Dependency[]): Promise<Commands> {
  const uses = (gems: string[]): boolean => dependencies.some(({ name }) => gems.includes(name));
  const isRails = uses(RAILS) && files.pick(join(folder, "bin"), "rails") !== undefined;
  const rails = isRails ? commandsFromTools(files, folder, dependencies, RAILS_TOOLS) : {};
  return {
    // `bundle exec` runs only what the bundle holds.
    ...(uses(["rake", ...RAILS]) && (await rakeCommands(files, folder))),
    ...rails,
    ...commandsFromTools(files, folder, dependencies, TOOLS),
    ...(rails.start && { start: rails.start }),
  };
}

// The second choice is a class that defines the task "test" when given no other name.
const TASK =
  /^(?:task|(?:Rake|Minitest)::TestTask\.(?:new|create))[ (]+[:"']?(?!do\b)([\w:]*\w)|^(?:Rake|Minitest)::TestTask\./gm;

/** Only tasks at the left margin: an indented one may be inside a namespace. */
async function rakeCommands(files: Files, folder: string): Promise<Commands> {
  const file = files.pick(folder, "Rakefile");
  const code = blankComments((file && (await files.text(file))) ?? "", SYNTAX.ruby);
  const tasks = Array.from(code.matchAll(TASK), ([, name = "test"]) => name);
  return commandsFromScripts(tasks, (name) => `bundle exec rake ${name}`);
}
