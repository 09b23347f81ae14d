import type { Signature } from "../../signature.js";

export const SCIENCE: readonly Signature[] = [
  {
    id: "bioconductor",
    name: "Bioconductor",
    category: "data",
    companions: {
      cran: [
        "BiocGenerics",
        "Biobase",
        "Biostrings",
        "GenomicRanges",
        "SummarizedExperiment",
        "SingleCellExperiment",
        "DESeq2",
        "edgeR",
        "limma",
      ],
    },
  },
  { id: "seurat", name: "Seurat", category: "data", packages: { cran: ["Seurat"] } },
  { id: "scanpy", name: "Scanpy", category: "data", packages: { pypi: ["scanpy"] } },
  {
    id: "biopython",
    name: "Biopython",
    category: "data",
    packages: { pypi: ["biopython"] },
    imports: { pypi: ["Bio"] },
  },
  { id: "rdkit", name: "RDKit", category: "data", packages: { pypi: ["rdkit", "rdkit-pypi"] } },
  { id: "astropy", name: "Astropy", category: "data", packages: { pypi: ["astropy"] } },
  { id: "qiskit", name: "Qiskit", category: "data", packages: { pypi: ["qiskit"] } },
  { id: "or-tools", name: "OR-Tools", category: "data", packages: { pypi: ["ortools"], nuget: ["google.ortools"] } },
];
