// conda has its own names, and serves R as well as Python. The catalogue knows those of PyPI and CRAN.

import { plainVersion } from "../../../base/versions.js";
import { CRAN } from "../r/registry.js";
import type { Registry } from "../registry.js";
import { PYPI } from "./registry.js";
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

const CONDA: Registry = {
  id: PYPI.id,
  purlType: "conda",
  canonicalName: (name) => ON_PYPI.get(name) ?? pypiName(name),
};

/** An R package goes by the name that the code loads, and conda puts a prefix before that. */
function condaForR(prefix: string): Registry {
  return {
    id: CRAN.id,
    purlType: "conda",
    purlPath: (name) => prefix + name.toLowerCase(),
    purlVersion: (version) => version.replaceAll("-", "_"),
  };
}

const CONDA_R = condaForR("r-");
const BIOCONDA = condaForR("bioconductor-");

export function fromCondaName(written: string): Pick<Requirement, "name" | "registry"> {
  const name = written.toLowerCase();
  const inR = name === "r" ? "base" : /^(?:r|bioconductor)-(.+)/.exec(name)?.[1];
  if (inR === undefined) return { name, registry: CONDA };
  return { name: ON_CRAN.get(inR) ?? inR, registry: name.startsWith("r") ? CONDA_R : BIOCONDA };
}

/** A package's name and version as conda writes them. An R package's "4.0-3" is written "4.0_3". */
export function fromCondaRelease(name: string, version?: string): Pick<Requirement, "name" | "registry" | "version"> {
  const named = fromCondaName(name);
  return { ...named, version: named.registry === CONDA ? version : version?.replaceAll("_", "-") };
}

// "=1.26" allows every 1.26.x. One version is named by "==1.26", " 1.26", "=1.26.4", or "=1.26=py311_0" with a build.
const EXACT = /^(?:(?:==)? ?\d[^*,|]*|=\d+\.\d+[._][^*,|]+|=[^=*]+=.+)$/;

/** A match specification: `conda-forge::numpy=1.26.4=py311_0`, `numpy >=1.26` or `numpy 1.26.*`. */
export function parseCondaSpec(written: string): Requirement | undefined {
  const [, name, rest = ""] = /^(\w[\w.-]*)(?:$|([\s=<>!~[].*))/.exec(written.split("::").at(-1)?.trim() ?? "") ?? [];
  if (name === undefined) return undefined;
  // A bracket may hold a channel's URL.
  const declared = rest.split("[", 1)[0]?.trim() || undefined;
  // A second "=" or a space starts the build.
  const version = plainVersion(declared?.replace(/(?<=[\w*])[= ].*/, "").replaceAll("_", "-"));
  const versionKind = version === undefined ? undefined : EXACT.test(declared ?? "") ? "pinned" : "minimum";
  return { ...fromCondaName(name), extras: [], declared, version, versionKind, isPinned: /^=+[^*]+$/.test(rest) };
}
