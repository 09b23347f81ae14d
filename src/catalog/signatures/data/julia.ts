import type { Signature } from "../../signature.js";

export const JULIA: readonly Signature[] = [
  { id: "dataframes-jl", name: "DataFrames.jl", category: "data", packages: { julia: ["DataFrames"] } },
  { id: "flux-jl", name: "Flux.jl", category: "data", packages: { julia: ["Flux"] } },
  { id: "lux", name: "Lux.jl", category: "data", packages: { julia: ["Lux"] } },
  { id: "mlj", name: "MLJ", category: "data", packages: { julia: ["MLJ"] } },
  { id: "turing", name: "Turing.jl", category: "data", packages: { julia: ["Turing"] } },
  { id: "jump", name: "JuMP", category: "data", packages: { julia: ["JuMP"] } },
  {
    id: "sciml",
    name: "SciML",
    category: "data",
    companions: { julia: ["DifferentialEquations", "OrdinaryDiffEq", "ModelingToolkit", "SciMLBase"] },
  },
  {
    id: "makie",
    name: "Makie",
    category: "data",
    companions: { julia: ["Makie", "CairoMakie", "GLMakie", "WGLMakie"] },
  },
  { id: "plots-jl", name: "Plots.jl", category: "data", packages: { julia: ["Plots"] } },
  { id: "pluto", name: "Pluto.jl", category: "data", companions: { julia: ["Pluto", "PlutoUI"] } },
];
