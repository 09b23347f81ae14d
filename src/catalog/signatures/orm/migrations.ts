import type { Signature } from "../../signature.js";

export const MIGRATIONS: readonly Signature[] = [
  {
    id: "flyway",
    name: "Flyway",
    category: "orm",
    packages: { maven: ["org.flywaydb:*"] },
    companions: { maven: ["io.quarkus:quarkus-flyway", "plugin:org.flywaydb.flyway"] },
    config: ["flyway.conf"],
  },
  {
    id: "liquibase",
    name: "Liquibase",
    category: "orm",
    packages: { maven: ["org.liquibase:liquibase-core"] },
    companions: { maven: ["io.quarkus:quarkus-liquibase"] },
    config: ["liquibase.properties"],
  },
  {
    id: "golang-migrate",
    name: "golang-migrate",
    category: "orm",
    packages: { go: ["github.com/golang-migrate/migrate"] },
    images: ["migrate/migrate"],
  },
  { id: "goose", name: "goose", category: "orm", packages: { go: ["github.com/pressly/goose"] } },
  { id: "atlas", name: "Atlas", category: "orm", config: ["atlas.hcl", "atlas.sum"] },
];
