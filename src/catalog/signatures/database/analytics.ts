import type { Signature } from "../../signature.js";

export const ANALYTICS: readonly Signature[] = [
  {
    id: "duckdb",
    name: "DuckDB",
    category: "database",
    role: "DATABASE",
    packages: { pypi: ["duckdb"], cran: ["duckdb"] },
    companions: {
      npm: ["duckdb", "@duckdb/node-api", "@duckdb/duckdb-wasm"],
      cargo: ["duckdb"],
      go: ["github.com/marcboeker/go-duckdb"],
    },
  },
  {
    id: "clickhouse",
    name: "ClickHouse",
    category: "database",
    role: "DATABASE",
    companions: {
      npm: ["@clickhouse/client", "@clickhouse/client-web"],
      pypi: ["clickhouse-connect", "clickhouse-driver"],
      cargo: ["clickhouse"],
      go: ["github.com/clickhouse/clickhouse-go"],
      maven: ["com.clickhouse:*"],
      hex: ["ecto_ch"],
    },
    images: ["clickhouse-server"],
  },
  {
    id: "bigquery",
    name: "BigQuery",
    category: "database",
    role: "DATABASE",
    companions: {
      npm: ["@google-cloud/bigquery"],
      pypi: ["google-cloud-bigquery", "pandas-gbq", "sqlalchemy-bigquery", "dbt-bigquery"],
      cran: ["bigrquery"],
      go: ["cloud.google.com/go/bigquery"],
      maven: ["com.google.cloud:google-cloud-bigquery"],
    },
    imports: { pypi: ["google.cloud.bigquery"] },
  },
  {
    id: "snowflake",
    name: "Snowflake",
    category: "database",
    role: "DATABASE",
    companions: {
      npm: ["snowflake-sdk"],
      pypi: ["snowflake-connector-python", "snowflake-sqlalchemy", "snowflake-snowpark-python", "dbt-snowflake"],
      go: ["github.com/snowflakedb/gosnowflake"],
      maven: ["net.snowflake:snowflake-jdbc"],
    },
    imports: { pypi: ["snowflake.connector", "snowflake.snowpark"] },
  },
  {
    id: "redshift",
    name: "Amazon Redshift",
    category: "database",
    role: "DATABASE",
    companions: {
      pypi: ["redshift-connector", "sqlalchemy-redshift", "dbt-redshift"],
      maven: ["com.amazon.redshift:redshift-jdbc42"],
    },
  },
  {
    id: "trino",
    name: "Trino",
    category: "database",
    role: "DATABASE",
    companions: { pypi: ["trino", "dbt-trino"], maven: ["io.trino:trino-jdbc"] },
    images: ["trinodb/trino"],
  },
  {
    id: "influxdb",
    name: "InfluxDB",
    category: "database",
    role: "DATABASE",
    companions: {
      npm: ["@influxdata/influxdb-client"],
      pypi: ["influxdb", "influxdb-client"],
      go: ["github.com/influxdata/influxdb-client-go"],
      nuget: ["influxdb.client"],
    },
    images: ["influxdb"],
  },
];
