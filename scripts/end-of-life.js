// Rebuilds the end-of-life dates from a git checkout of github.com/endoflife-date/endoflife.date.
// It takes each release's number and last day of support, and no text. usage: end-of-life.js CHECKOUT [OUTFILE]
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CORE_SCHEMA, load } from "js-yaml";

/** Ids that are also the product's name in the source. Each one's version in a report must be the product's own. */
const SAME_NAME = `
  bun deno python go rust ruby php dotnet elixir erlang ghc julia lua perl gleam kotlin scala
  gradle bazel pnpm yarn composer terraform opentofu
  postgresql mysql mariadb mongodb redis valkey memcached elasticsearch opensearch clickhouse neo4j cockroachdb influxdb
  rabbitmq keycloak nginx traefik
  react react-native vue angular angularjs svelte nextjs nuxt quasar express adonisjs electron ionic jquery bootstrap
  vuetify strapi django wagtail laravel symfony cakephp drupal wordpress spring-boot spring-security micronaut
  debian ubuntu alpine-linux centos fedora amazon-linux rocky-linux almalinux`;

/** Where there are two products, the second gives the releases that the first lacks. */
const OTHER_NAME = {
  node: ["nodejs"],
  java: ["eclipse-temurin", "oracle-jdk"],
  "dotnet-framework": ["dotnetfx"],
  maven: ["apache-maven"],
  cassandra: ["apache-cassandra"],
  kafka: ["apache-kafka"],
  airflow: ["apache-airflow"],
  spark: ["apache-spark"],
  ember: ["emberjs"],
  rails: ["ruby-on-rails"],
  "spring-mvc": ["spring-framework"],
  quarkus: ["quarkus-framework"],
  phoenix: ["phoenix-framework"],
};

const [checkout, output = new URL("../src/questions/query/end-of-life.json", import.meta.url)] = process.argv.slice(2);
if (!checkout) {
  console.error("usage: node scripts/end-of-life.js CHECKOUT [OUTFILE]");
  process.exit(2);
}

function releasesOf(product) {
  const [, frontMatter] = readFileSync(join(checkout, "products", `${product}.md`), "utf8").split(/^---\r?$/m);
  return load(frontMatter, { schema: CORE_SCHEMA })
    .releases.filter(({ releaseCycle }) => /^\d+(?:\.\d+)*$/.test(releaseCycle))
    .map((release) => {
      // Debian's long-term support is free, and reaches its images as any other update does.
      const eol = product === "debian" ? (release.eoes ?? release.eol) : release.eol;
      // .NET Framework 4.6 is one release, and not a series that holds 4.6.2.
      const releaseCycle =
        product === "dotnetfx" ? release.releaseCycle.replace(/^\d\.\d$/, "$&.0") : release.releaseCycle;
      if (typeof eol !== "boolean" && !/^\d{4}-\d\d-\d\d$/.test(eol))
        throw new Error(`${product} ${releaseCycle} has no end`);
      return [releaseCycle, eol];
    });
}

const sources = [...SAME_NAME.match(/\S+/g).map((id) => [id, [id]]), ...Object.entries(OTHER_NAME)];
const products = sources
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([id, names]) => [id, Object.fromEntries(names.toReversed().flatMap(releasesOf))]);
const [copyright] = readFileSync(join(checkout, "LICENSE"), "utf8").split(/\r?\n/);
const about = {
  source: "https://endoflife.date",
  licence: `MIT. ${copyright}`,
  date: execFileSync("git", ["-C", checkout, "log", "-1", "--format=%cs"], { encoding: "utf8" }).trim(),
};

// A line for each product keeps the file short, and its diffs readable.
const field =
  (indent) =>
  ([key, value]) =>
    `${indent}${JSON.stringify(key)}: ${JSON.stringify(value)}`;
const fields = [
  ...Object.entries(about).map(field("  ")),
  `  "products": {\n${products.map(field("    ")).join(",\n")}\n  }`,
];
writeFileSync(output, `{\n${fields.join(",\n")}\n}\n`);
