import type { Launcher, Program } from "../program.js";

const SOURCE = /\.(?:rb|rake|gemspec)$/;
const RAILS = "rails|rake";
const FIX = ["-a", "-A", "--autocorrect", "--autocorrect-all", "--auto-correct", "--fix"];

export const programs: readonly Program[] = [
  { call: "bundle install", job: "install" },
  { call: "rspec|parallel_rspec", job: "test", forFile: "rspec FILE", takes: /_spec\.rb$/ },
  { call: "rails test:system", job: "e2e" },
  { call: "rails ... test", job: "test", forFile: "bin/rails test FILE", takes: /_test\.rb$/, isStandalone: true },
  { call: "minitest", job: "test", forFile: "ruby -Ilib -Itest FILE", takes: /(?:_test|\/test_[^/]*)\.rb$/ },
  { call: "cucumber", job: "e2e", forFile: "cucumber FILE", takes: /\.feature$/ },
  { call: "rubocop", flags: FIX, job: "format", note: "rewrites", forFile: "rubocop -a FILE", takes: SOURCE },
  { call: "rubocop", job: "lint", forFile: "rubocop FILE", takes: SOURCE },
  { call: "standardrb", flags: FIX, job: "format", note: "rewrites", forFile: "standardrb --fix FILE", takes: SOURCE },
  { call: "standardrb", job: "lint", forFile: "standardrb FILE", takes: SOURCE },
  { call: "brakeman|bundler-audit|bundle-audit|erb_lint|erblint|haml-lint", job: "check" },
  { call: "srb tc", job: "typecheck" },
  { call: "steep check", job: "typecheck" },
  { call: `${RAILS} ... db:drop|db:reset|db:setup|db:schema:load|db:migrate:reset`, job: "drop-data" },
  { call: `${RAILS} ... db:create|db:migrate|db:prepare|db:test:prepare`, job: "migrate" },
  { call: `${RAILS} ... assets:precompile`, job: "build" },
  { call: "rails s|server", job: "dev" },
  { call: "jekyll serve", job: "dev", note: "watches" },
  { call: "jekyll build", job: "build" },
];

export const launchers: readonly Launcher[] = [
  { call: "bundle exec", startsPrograms: true },
  { call: "ruby", startsPrograms: true },
];
