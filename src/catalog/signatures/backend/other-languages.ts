import type { Signature } from "../../signature.js";

export const OTHER_LANGUAGES: readonly Signature[] = [
  {
    id: "vapor",
    name: "Vapor",
    category: "backend",
    role: "BACKEND",
    packages: { swift: ["vapor"] },
    imports: { swift: ["Vapor"] },
  },
  { id: "shelf", name: "Shelf", category: "backend", role: "BACKEND", packages: { pub: ["shelf"] } },
  {
    id: "drogon",
    name: "Drogon",
    category: "backend",
    role: "BACKEND",
    packages: { cpp: ["drogon"] },
    imports: { cpp: ["drogon"] },
  },
  {
    id: "hummingbird",
    name: "Hummingbird",
    category: "backend",
    role: "BACKEND",
    packages: { swift: ["hummingbird"] },
    imports: { swift: ["Hummingbird"] },
  },
  { id: "serverpod", name: "Serverpod", category: "backend", role: "BACKEND", packages: { pub: ["serverpod"] } },
  { id: "dart-frog", name: "Dart Frog", category: "backend", role: "BACKEND", packages: { pub: ["dart_frog"] } },
];
