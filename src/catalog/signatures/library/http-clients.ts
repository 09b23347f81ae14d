import type { Signature } from "../../signature.js";

export const HTTP_CLIENTS: readonly Signature[] = [
  {
    id: "axios",
    name: "Axios",
    category: "library",
    packages: { npm: ["axios"] },
    companions: { npm: ["@nuxtjs/axios"] },
  },
  { id: "requests", name: "Requests", category: "library", packages: { pypi: ["requests"] } },
  { id: "httpx", name: "HTTPX", category: "library", packages: { pypi: ["httpx"] } },
  { id: "reqwest", name: "reqwest", category: "library", packages: { cargo: ["reqwest"] } },
];
