import type { Signature } from "../../signature.js";

export const STATISTICS: readonly Signature[] = [
  { id: "statsmodels", name: "statsmodels", category: "data", packages: { pypi: ["statsmodels"] } },
  { id: "tidyverse", name: "tidyverse", category: "data", packages: { cran: ["tidyverse"] } },
  { id: "dplyr", name: "dplyr", category: "data", packages: { cran: ["dplyr"] }, companions: { cran: ["tidyverse"] } },
  { id: "data-table", name: "data.table", category: "data", packages: { cran: ["data.table"] } },
  { id: "tidymodels", name: "tidymodels", category: "data", packages: { cran: ["tidymodels"] } },
  {
    id: "stan",
    name: "Stan",
    category: "data",
    companions: { cran: ["rstan", "cmdstanr", "brms", "rstanarm"], pypi: ["cmdstanpy", "pystan"] },
    fileTypes: ["*.stan"],
  },
  { id: "pymc", name: "PyMC", category: "data", packages: { pypi: ["pymc", "pymc3"] } },
  { id: "prophet", name: "Prophet", category: "data", packages: { pypi: ["prophet"], cran: ["prophet"] } },
  { id: "lifelines", name: "lifelines", category: "data", packages: { pypi: ["lifelines"] } },
  { id: "survival", name: "survival", category: "data", packages: { cran: ["survival"] } },
  { id: "lme4", name: "lme4", category: "data", packages: { cran: ["lme4"] }, companions: { cran: ["lmerTest"] } },
  { id: "caret", name: "caret", category: "data", packages: { cran: ["caret"] } },
  { id: "mlr3", name: "mlr3", category: "data", packages: { cran: ["mlr3"] }, companions: { cran: ["mlr3verse"] } },
  { id: "sf", name: "sf", category: "data", packages: { cran: ["sf"] } },
];
