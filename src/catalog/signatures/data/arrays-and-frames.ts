import type { Signature } from "../../signature.js";

export const ARRAYS_AND_FRAMES: readonly Signature[] = [
  { id: "pandas", name: "pandas", category: "data", packages: { pypi: ["pandas"] } },
  {
    id: "polars",
    name: "Polars",
    category: "data",
    packages: { pypi: ["polars", "polars-lts-cpu"], cran: ["polars"], cargo: ["polars"] },
    companions: { npm: ["nodejs-polars"] },
  },
  { id: "numpy", name: "NumPy", category: "data", packages: { pypi: ["numpy"] } },
  { id: "scipy", name: "SciPy", category: "data", packages: { pypi: ["scipy"] } },
  {
    id: "arrow",
    name: "Apache Arrow",
    category: "data",
    packages: { pypi: ["pyarrow"], cran: ["arrow"], cargo: ["arrow"], npm: ["apache-arrow"] },
  },
  { id: "xarray", name: "xarray", category: "data", packages: { pypi: ["xarray"] } },
  { id: "dask", name: "Dask", category: "data", packages: { pypi: ["dask"] } },
  { id: "numba", name: "Numba", category: "data", packages: { pypi: ["numba"] } },
  { id: "sympy", name: "SymPy", category: "data", packages: { pypi: ["sympy"] } },
  { id: "networkx", name: "NetworkX", category: "data", packages: { pypi: ["networkx"] } },
  { id: "geopandas", name: "GeoPandas", category: "data", packages: { pypi: ["geopandas"] } },
  {
    id: "gdal",
    name: "GDAL",
    category: "data",
    packages: { pypi: ["gdal"], cpp: ["gdal"] },
    companions: { pypi: ["rasterio"] },
    imports: { pypi: ["osgeo"] },
  },
  { id: "ibis", name: "Ibis", category: "data", packages: { pypi: ["ibis-framework"] } },
  {
    id: "datafusion",
    name: "Apache DataFusion",
    category: "data",
    packages: { pypi: ["datafusion"], cargo: ["datafusion"] },
  },
];
