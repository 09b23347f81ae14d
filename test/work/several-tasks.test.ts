// One call may name several tasks. A harmless one among them, even if it is called "test", excuses no other.
import { expect, test } from "vitest";
import { ci, GO, report } from "./support.js";

const RAILS = { Gemfile: 'gem "rails"\n', "bin/rails": "", "test/fare_test.rb": "" };
const GRADLE = { "build.gradle": "plugins { id 'java' }\n", gradlew: "", "src/test/java/FareTest.java": "" };
const MAVEN = { "pom.xml": "<project><artifactId>a</artifactId></project>", "src/test/java/FareTest.java": "" };
const MIX = {
  "mix.exs": "defmodule A.MixProject do\n  def project, do: [app: :a]\nend\n",
  "test/fare_test.exs": "",
};

const printed = async (files: Record<string, string>, step: string) =>
  (await report({ ...files, Makefile: `test:\n\t${step}\n`, ...ci([step]) })).tasks?.map(({ command }) => command);

test.each([
  ["bin/rails db:setup test", RAILS],
  ["bin/rails test db:drop", RAILS],
  ["bin/rails db:drop db:test:prepare && bin/rails test", RAILS],
  ["bundle exec rake db:reset test", RAILS],
  ["./gradlew flywayClean test", GRADLE],
  ["mvn flyway:clean -B test", MAVEN],
  ["mix do ecto.drop, test", MIX],
  ["mix do test + ecto.reset", MIX],
])("%s drops the database for development", async (step, files) => {
  const commands = await printed(files, step);
  expect(commands).not.toContain(step);
  expect(commands).not.toContain("make test");
});

test.each([
  ["RAILS_ENV=test bin/rails db:reset && bin/rails test", RAILS],
  ["bin/rails db:reset RAILS_ENV=test && bin/rails test", RAILS],
  ["dropdb ferry_test && go test ./...", GO],
])("%s drops only the tests' database", async (step, files) => {
  expect(await printed(files, step)).toContain("make test");
});
