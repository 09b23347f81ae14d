import { DJANGO_SETTINGS, PRISMA_SCHEMA } from "../../places.js";
import type { Signature } from "../../signature.js";
import { DATABASE_SERVERS } from "./servers.js";

export const RELATIONAL: readonly Signature[] = [
  {
    id: "sql-server",
    name: "SQL Server",
    category: "database",
    role: "DATABASE",
    companions: {
      npm: ["mssql", "tedious"],
      pypi: ["pymssql", "mssql-django"],
      cargo: ["tiberius"],
      go: ["github.com/microsoft/go-mssqldb", "github.com/denisenkom/go-mssqldb", "gorm.io/driver/sqlserver"],
      gem: ["tiny_tds"],
      maven: ["com.microsoft.sqlserver:mssql-jdbc"],
      nuget: [
        "microsoft.data.sqlclient",
        "system.data.sqlclient",
        "microsoft.entityframeworkcore.sqlserver",
        "aspire.hosting.sqlserver",
      ],
    },
    settings: [
      { files: PRISMA_SCHEMA, pattern: /\bprovider\s*=\s*"sqlserver"/, shows: "Prisma's provider is SQL Server" },
    ],
    images: ["mssql/server"],
  },
  {
    id: "oracle",
    name: "Oracle Database",
    category: "database",
    role: "DATABASE",
    companions: {
      npm: ["oracledb"],
      pypi: ["oracledb", "cx-oracle"],
      go: ["github.com/godror/godror"],
      maven: ["com.oracle.database.jdbc:*"],
      nuget: ["oracle.manageddataaccess.core", "oracle.entityframeworkcore"],
    },
  },
  {
    id: "h2",
    name: "H2",
    category: "database",
    role: "DATABASE",
    standsInFor: DATABASE_SERVERS,
    packages: { maven: ["com.h2database:h2"] },
    companions: { maven: ["io.r2dbc:r2dbc-h2"] },
  },
  {
    id: "mariadb",
    name: "MariaDB",
    category: "database",
    companions: {
      npm: ["mariadb", "@prisma/adapter-mariadb", "@mikro-orm/mariadb"],
      pypi: ["mariadb"],
      maven: ["org.mariadb.jdbc:mariadb-java-client", "io.quarkus:quarkus-jdbc-mariadb", "org.mariadb:r2dbc-mariadb"],
    },
    images: ["mariadb"],
  },
  {
    id: "cockroachdb",
    name: "CockroachDB",
    category: "database",
    role: "DATABASE",
    companions: { pypi: ["sqlalchemy-cockroachdb", "django-cockroachdb"], go: ["github.com/cockroachdb/cockroach-go"] },
    images: ["cockroachdb/cockroach"],
  },
  {
    id: "tidb",
    name: "TiDB",
    category: "database",
    role: "DATABASE",
    companions: { npm: ["@tidbcloud/serverless"] },
    images: ["pingcap/tidb"],
  },
  {
    id: "postgis",
    name: "PostGIS",
    category: "database",
    implies: ["postgresql"],
    companions: {
      gem: ["activerecord-postgis-adapter"],
      nuget: ["npgsql.entityframeworkcore.postgresql.nettopologysuite"],
      hex: ["geo_postgis"],
    },
    settings: [{ files: DJANGO_SETTINGS, pattern: /\bdb\.backends\.postgis\b/, shows: "Django's engine is PostGIS" }],
    images: ["postgis"],
  },
  {
    id: "timescaledb",
    name: "TimescaleDB",
    category: "database",
    implies: ["postgresql"],
    images: ["timescaledb", "timescaledb-ha"],
  },
  {
    id: "pgbouncer",
    name: "PgBouncer",
    category: "database",
    implies: ["postgresql"],
    config: ["pgbouncer.ini"],
    images: ["pgbouncer"],
  },
];
