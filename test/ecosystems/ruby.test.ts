import path from "node:path";
import { expect, test } from "vitest";
import { detectStack } from "../../src/index.js";
import { parserProperties } from "../properties.js";
import { commit, ids, kinds, repo, scan, technology, versions } from "../support.js";
import { dependenciesOf } from "./reading.js";

const GEMFILE = `source "https://gems.example.com"
ruby "3.3.4"
git_source(:hub) { |name| "https://example.com/#{name}.git" }

gem("rails",
    "~> 7.1.0", ">= 7.1.3") # not "sinatra"
=begin
gem "sinatra"
=end
if ENV["DB"] == "mysql" then gem 'mysql2' else gem 'pg', '>= 0' end
gem "devise", hub: "forks/devise"

group :development, :test do
  gem "rubocop", require: false
end
eval_gemfile File.expand_path("Gemfile.local", __dir__) if File.exist?("Gemfile.local")
__END__
gem "hanami"
`;

const LOCK = `GIT
  remote: https://example.com/forks/devise.git
  specs:
    devise (4.9.4)
      rails (>= 4.1.0)

GEM
  remote: https://gems.example.com/
  specs:
    pg (1.6.0-arm64-darwin)
    pg (1.6.0-x86_64-linux)
    rails (7.1.5.1)
    sinatra (4.1.1)

DEPENDENCIES
  devise!
`;

const gemspec = (name: string, body = "") => `Gem::Specification.new do |spec|\n  spec.name = "${name}"\n${body}end\n`;
const GEMSPEC = gemspec(
  "ferry",
  `  spec.required_ruby_version = Gem::Requirement.new(">= 3.1")
  spec.add_runtime_dependency(%q<sinatra>.freeze, ["~> 4.0".freeze])
  # spec.add_dependency "rails"
  spec.add_development_dependency 'rspec', '~> 3.13'
`,
);

test("reads the gems that a Gemfile really names", async () => {
  const report = await scan({ Gemfile: GEMFILE });
  expect(versions(report)).toEqual({ rails: "7.1.0", mysql: null, postgresql: null, devise: null, rubocop: null });
  expect(technology(report, "rails")?.evidence[0]).toMatchObject({ file: "Gemfile", line: 5 });
  expect([report.packages[0]?.runtimeVersion, report.diagnostics]).toEqual(["3.3.4", []]);
});

test.each([
  ["Gemfile", "Gemfile.lock"],
  ["gems.rb", "gems.locked"],
])("%s takes versions from every section of %s", async (manifest, lock) => {
  const report = await scan({ [manifest]: GEMFILE, [lock]: LOCK, ".ruby-version": "ruby-3.4.1\n" });
  expect(versions(report)).toEqual({ rails: "7.1.5.1", mysql: null, postgresql: null, devise: "4.9.4", rubocop: null });
  expect([report.confidence, report.packages[0]?.runtimeVersion]).toEqual(["HIGH", "3.4.1"]);
});

test("a platform is no part of a locked version", async () => {
  const report = await scan({
    Gemfile: 'gem "sinatra"\n',
    "Gemfile.lock": "GEM\n  specs:\n    sinatra (4.0.0.rc1-java)\n",
  });
  expect(versions(report)).toEqual({ sinatra: "4.0.0.rc1" });
});

test("a gemspec alone is a package that Bundler cannot install", async () => {
  const report = await scan({ "ferry.gemspec": GEMSPEC });
  expect(versions(report)).toEqual({ sinatra: "4.0", rspec: "3.13" });
  expect(report.packages).toMatchObject([{ name: "ferry", runtimeVersion: "3.1" }]);
  expect(report.commands).toEqual({ build: "gem build ferry.gemspec" });
});

test("eval_gemfile is followed once, and never out of the folder", async () => {
  const report = await scan({
    Gemfile: 'eval_gemfile "gemfiles/web.rb"\neval_gemfile "../shared.rb"\n',
    "gemfiles/web.rb": 'gem "sinatra"\neval_gemfile File.expand_path("../../Gemfile", __FILE__)\n',
  });
  expect(ids(report)).toEqual(["sinatra"]);
  expect(report.diagnostics).toMatchObject([{ code: "include-not-followed", file: "Gemfile" }]);
});

test.each([
  ['gem "sinatra", path: "../sinatra"', []],
  ['path "gems" do\n  if true\n  end\n  gem "sinatra"\nend\ngem "devise"', ["devise"]],
  ['gem "sinatra", :path => "vendor/sinatra"', ["sinatra"]],
  ['if ENV["DEV"]\n  gem "sinatra", path: ENV["DEV"]\nelse\n  gem "sinatra"\nend', ["sinatra"]],
])("a gem from a folder is not the public one: %j", async (Gemfile, expected) => {
  expect(ids(await scan({ Gemfile }))).toEqual(expected);
});

test.each([
  ['group :test do\n  platforms :ruby do\n    gem "sinatra"\n  end\nend', []],
  ['gem "sinatra", groups: %i[development test]', []],
  ['group(:test) { gem "sinatra" }', []],
  ['group :test do gem "rake" end\ngem "sinatra"', ["sinatra"]],
  ['group :test, :production do\n  gem "sinatra"\nend', ["sinatra"]],
])("a development gem that only tests load is set aside: %j", async (Gemfile, expected) => {
  expect(ids(await scan({ Gemfile, "test/server.rb": 'require "sinatra"\n' }))).toEqual(expected);
});

test("gems under a Gemfile's gemspec share its lock file and are each other's own", async () => {
  const root = commit(
    repo({
      Gemfile: "gemspec\n",
      "Gemfile.lock": LOCK,
      "suite.gemspec": gemspec("suite", '  spec.add_dependency "devise"\n'),
      "devise/devise.gemspec": gemspec("devise", '  spec.add_dependency "sinatra"\n'),
    }),
  );
  expect(versions(await detectStack(root))).toEqual({ sinatra: "4.1.1" });
  expect(versions(await detectStack(path.join(root, "devise")))).toEqual({ sinatra: "4.1.1" });
});

test("a Gemfile for release tools is support, unless there is Ruby beside it", async () => {
  const Gemfile = 'gem "fastlane"\ngem "activesupport"\n';
  const report = await scan({
    "go.mod": "module a\n",
    "phone/Gemfile": Gemfile,
    "bot/Gemfile": Gemfile,
    "bot/lib/bot.rb": "",
  });
  expect(kinds(report)).toEqual({ ".": "main", bot: "main", phone: "support" });
});

test("gems.rb in lib/ is source", async () => {
  expect(kinds(await scan({ Gemfile: "", "lib/ferry/gems.rb": "module Gems; end\n" }))).toEqual({ ".": "main" });
});

test("a Rails application's commands", async () => {
  const app = { Gemfile: GEMFILE, "bin/rails": "", "config/application.rb": "", "test/a_test.rb": "" };
  expect((await scan(app)).commands).toEqual({
    install: "bundle install",
    add: "bundle add",
    dev: "bin/rails server",
    test: "bin/rails test",
    lint: "bundle exec rubocop",
    format: "bundle exec rubocop -a",
    start: "bin/rails server",
  });
  const { commands } = await scan({
    ...app,
    Gemfile: 'gem "rails"\ngem "rspec-rails"\n',
    "bin/dev": "",
    "spec/a_spec.rb": "",
  });
  expect([commands.dev, commands.test]).toEqual(["bin/dev", "bundle exec rspec"]);
});

test.each([
  ['gem "rake"', "Rake::TestTask.new do |t|\nend\n", "bundle exec rake test"],
  ['gem "rake"', "task test: :compile\n", "bundle exec rake test"],
  [
    'gem "rake"',
    "Rake::TestTask.new(:unit)\nnamespace :db do\n  task :test\nend\n# task :test\n",
    "bundle exec rake unit",
  ],
  ["", "task :test\n", "rake test"],
])("Rake's test task runs through Bundler where the Gemfile has rake: %j %j", async (Gemfile, Rakefile, command) => {
  expect((await scan({ Gemfile, Rakefile })).commands.test).toBe(command);
});

test("a lock file that is not Bundler's is named", async () => {
  const report = await scan({ Gemfile: 'gem "sinatra", "4.0"\n', "Gemfile.lock": "<html>" });
  expect(versions(report)).toEqual({ sinatra: "4.0" });
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "Gemfile.lock" }]);
});

test("a version may be kept in a variable", async () => {
  const gemfile = 'RAILS = "~> 7.1.2"\nv = "3.1"\ngem "rails", RAILS\ngem "sinatra", "~> #{v}"\ngem "rspec", other\n';
  expect(versions(await scan({ Gemfile: gemfile }))).toEqual({ rails: "7.1.2", sinatra: "3.1", rspec: null });
});

parserProperties("Gemfile", GEMFILE);
parserProperties("ferry.gemspec", GEMSPEC);
parserProperties("Gemfile.lock", LOCK, { Gemfile: GEMFILE });
parserProperties("Rakefile", 'Rake::TestTask.new(:test) do |t|\nend\ntask "lint" => :a # b\n', {
  Gemfile: 'gem "rake"',
});

test("the groups docker and devise are not docs and dev", async () => {
  const Gemfile = ["docker", "devise", "documentation", "dev_tools"].map((name) => `gem "${name}", group: :${name}\n`);
  expect(await dependenciesOf({ Gemfile: Gemfile.join("") })).toEqual([
    "dev_tools development Gemfile:4",
    "devise runtime Gemfile:2",
    "docker runtime Gemfile:1",
    "documentation development Gemfile:3",
  ]);
});

parserProperties("lib/a.rb", '=begin\nrequire "a"\n=end\nrequire("sinatra/base") # b\nrequire_relative "c"\n', {
  Gemfile: "",
});
