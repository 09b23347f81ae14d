import { join } from "../../../base/paths.js";
import type { Launcher, Program, Tools, Workplace } from "../program.js";
import { minitestFlags, rspecFlags } from "./test-files.js";

export { frameworksOf } from "./test-files.js";

const SOURCE = /\.(?:rb|rake|gemspec)$/;
const FIX = ["-a", "-A", "--autocorrect", "--autocorrect-all", "--auto-correct", "--fix"];
const RAILS = { packages: ["rails", "railties", "actionpack"], isStandalone: true } as const;
const ASSET_PIPELINES = [
  "propshaft",
  "sprockets-rails",
  "sprockets",
  "sass-rails",
  "sassc-rails",
  "dartsass-rails",
  "vite_rails",
  "webpacker",
  "shakapacker",
];
const JEKYLL = { packages: ["jekyll", "github-pages"], paths: ["_config.yml", "_config.yaml", "_config.toml"] };
const MIDDLEMAN = { packages: ["middleman"], paths: ["config.rb"] };
const STANDARD = { packages: ["standard", "standardrb", "standard-rails"], takes: SOURCE };
const RUBOCOP_GEMS = ["", "-rails-omakase", "-rails", "-rspec", "-performance", "-shopify", "-govuk", "-github"].map(
  (end) => `rubocop${end}`,
);
const RUBOCOP = { packages: [...RUBOCOP_GEMS, ...STANDARD.packages], takes: SOURCE };
const MINITEST = {
  job: "test",
  forFile: "ruby -Ilib -Itest FILE",
  framework: "minitest",
  flagsFor: minitestFlags,
  takes: /(?:_test|\/test_(?!helper)[^/]*)\.rb$/,
} as const;

export const programs: readonly Program[] = [
  { call: "bundle install", job: "install" },
  { call: "rspec", flags: ["--dry-run"], job: "check" },
  {
    call: "rspec|parallel_rspec",
    job: "test",
    command: "rspec",
    packages: ["rspec", "rspec-core", "rspec-rails", "hanami-rspec"],
    paths: ["spec"],
    forFile: "rspec FILE",
    takesSeveral: true,
    framework: "rspec",
    flagsFor: rspecFlags,
    takes: /_spec\.rb$/,
  },
  // This comes before the tests, as one call may name several tasks: `rails db:reset test`.
  {
    call: "rails|rake ... db:drop|db:reset|db:setup|db:schema:load|db:migrate:reset|db:purge|db:truncate_all|db:seed:replant|db:rollback",
    job: "drop-data",
  },
  { call: "rails test:system", job: "e2e" },
  {
    call: "rails ... test|test:all",
    job: "test",
    // The system tests need a browser.
    doesMore: (words) => words.includes("test:system") || words.includes("test:all"),
    ...RAILS,
    command: rails("test"),
    paths: ["test"],
    forFile: "bin/rails test FILE",
    takesSeveral: true,
    framework: "minitest",
    takes: /_test\.rb$/,
  },
  { call: "minitest", ...MINITEST },
  // What the test tasks of Rake and Minitest stand for.
  { call: "ruby -Itest test/**/*_test.rb", ...MINITEST },
  {
    call: "cucumber",
    job: "e2e",
    command: "cucumber",
    packages: ["cucumber", "cucumber-rails"],
    paths: ["features"],
    forFile: "cucumber FILE",
    takes: /\.feature$/,
  },

  {
    call: "rubocop",
    flags: FIX,
    job: "format",
    note: "rewrites",
    ...RUBOCOP,
    command: rubocop("rubocop -a"),
    forFile: "rubocop -a FILE",
  },
  { call: "rubocop", job: "lint", ...RUBOCOP, command: rubocop("rubocop"), forFile: "rubocop FILE" },
  {
    call: "standardrb",
    flags: FIX,
    job: "format",
    note: "rewrites",
    ...STANDARD,
    command: "standardrb --fix",
    forFile: "standardrb --fix FILE",
  },
  { call: "standardrb", flags: ["--fix-unsafely"], job: "lint-fix", note: "rewrites" },
  { call: "standardrb", job: "lint", ...STANDARD, command: "standardrb", forFile: "standardrb FILE" },
  { call: "brakeman|bundler-audit|bundle-audit|erb_lint|erblint|haml-lint", job: "check" },
  {
    call: "srb tc",
    job: "typecheck",
    command: "srb tc",
    packages: ["sorbet", "sorbet-static-and-runtime"],
    paths: ["sorbet/config"],
  },
  { call: "steep check", job: "typecheck", command: "steep check", packages: ["steep"], paths: ["Steepfile"] },

  {
    call: "rails|rake ... db:migrate|db:prepare|db:test:prepare",
    job: "migrate",
    ...RAILS,
    command: rails("db:prepare"),
    paths: ["config/database.yml", "config/database.yml.example", "config/database.yml.sample"],
  },
  { call: "rails|rake ... db:create", job: "migrate", onlyPrepares: true },
  {
    call: "rails|rake ... assets:precompile",
    job: "build",
    command: rails("assets:precompile"),
    packages: ASSET_PIPELINES,
    paths: ["config/application.rb"],
    isStandalone: true,
  },
  { call: "jekyll build", job: "build", ...JEKYLL, command: "jekyll build" },
  { call: "middleman build", job: "build", ...MIDDLEMAN, command: "middleman build" },

  { call: "dev", job: "dev", command: "bin/dev", paths: ["bin/dev"], isStandalone: true },
  // An engine has bin/rails too, but no application to serve.
  { call: "rails s|server", job: "dev", ...RAILS, command: rails("server"), paths: ["config/application.rb"] },
  { call: "rails s|server", job: "start", ...RAILS, command: rails("server"), paths: ["config/application.rb"] },
  { call: "hanami server", job: "dev", command: "hanami server", packages: ["hanami"], paths: ["config.ru"] },
  { call: "jekyll serve", job: "dev", note: "watches", ...JEKYLL, command: "jekyll serve" },
  { call: "middleman server", job: "dev", ...MIDDLEMAN, command: "middleman server" },
  { call: "puma", job: "start", alsoDoes: "dev", command: "puma", packages: ["puma"], paths: ["config.ru"] },
  { call: "rackup", job: "start", alsoDoes: "dev", command: "rackup", packages: ["rackup"], paths: ["config.ru"] },
];

export const launchers: readonly Launcher[] = [
  { call: "bundle exec", startsPrograms: true },
  { call: "ruby", startsPrograms: true },
];

function rails(task: string): Program["command"] {
  return ({ files, folder }) => files.pick(join(folder, "bin"), "rails") && `bin/rails ${task}`;
}

/** Standard is built on RuboCop, which is called directly only where it has settings of its own. */
function rubocop(command: string): Program["command"] {
  return ({ files, folder, facts }: Workplace) => {
    const usesStandard = facts.dependencies.some(({ name }) => STANDARD.packages.includes(name));
    return usesStandard && !files.pick(folder, ".rubocop.yml") ? undefined : command;
  };
}

export const tests: Tools["tests"] = { path: /test|spec/i };
