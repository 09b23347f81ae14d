// conda has its own names, and serves R as well as Python. The catalogue knows those of PyPI and CRAN.

import { plainVersion } from "../../../base/versions.js";
import { CRAN } from "../r/registry.js";
import { pypiName, type Requirement } from "./requirement.js";

const ON_PYPI = new Map([
  ["pytorch", "torch"],
  ["pytorch-cpu", "torch"],
  ["pytorch-gpu", "torch"],
  ["tensorflow-gpu", "tensorflow"],
  ["matplotlib-base", "matplotlib"],
  ["seaborn-base", "seaborn"],
  ["dask-core", "dask"],
  ["py-xgboost", "xgboost"],
  ["py-opencv", "opencv-python"],
  ["opencv", "opencv-python"],
  ["python-duckdb", "duckdb"],
  ["redis-py", "redis"],
  ["airflow", "apache-airflow"],
]);

// conda writes every name in lower case, and CRAN's are case-sensitive.
const ON_CRAN = new Map(
  "DBI RSQLite RPostgres RPostgreSQL RMariaDB RMySQL Rcpp IRkernel Seurat DESeq2"
    .split(" ")
    .map((name) => [name.toLowerCase(), name]),
);

export function fromCondaName(written: string): Pick<Requirement, "name" | "registry"> {
  const name = written.toLowerCase();
  const inR = name === "r" ? "base" : /^(?:r|bioconductor)-(.+)/.exec(name)?.[1];
  if (inR !== undefined) return { name: ON_CRAN.get(inR) ?? inR, registry: CRAN };
  return { name: ON_PYPI.get(name) ?? pypiName(name) };
}

/** A match specification: `conda-forge::numpy=1.26.4=py311_0`, `numpy >=1.26` or `numpy 1.26.*`. */
export function parseCondaSpec(written: string): Requirement | undefined {
  const [, name, rest = ""] = /^(\w[\w.-]*)(?:$|([\s=<>!~[].*))/.exec(written.split("::").at(-1)?.trim() ?? "") ?? [];
  if (name === undefined) return undefined;
  // An R package's "4.0-3" is written "4.0_3". A second "=" or a space starts the build.
  const version = plainVersion(rest.replace(/(?<=[\w*])[= ].*/, "").replaceAll("_", "-"));
  return { ...fromCondaName(name), extras: [], version, isPinned: /^=+[^*]+$/.test(rest), isLocal: false };
}
