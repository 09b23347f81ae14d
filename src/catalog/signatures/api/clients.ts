import type { Signature } from "../../signature.js";

export const CLIENTS: readonly Signature[] = [
  {
    id: "tanstack-query",
    name: "TanStack Query",
    category: "api",
    packages: {
      npm: [
        "@tanstack/react-query",
        "@tanstack/vue-query",
        "@tanstack/svelte-query",
        "@tanstack/solid-query",
        "@tanstack/angular-query-experimental",
        "@tanstack/query-core",
        "react-query",
        "vue-query",
      ],
    },
  },
  { id: "swr", name: "SWR", category: "api", packages: { npm: ["swr"] } },
  {
    id: "retrofit",
    name: "Retrofit",
    category: "api",
    packages: { maven: ["com.squareup.retrofit2:retrofit"] },
    imports: { maven: ["retrofit2"] },
  },
  {
    id: "ktor-client",
    name: "Ktor Client",
    category: "api",
    packages: { maven: ["io.ktor:ktor-client-*"] },
    imports: { maven: ["io.ktor.client"] },
  },
  {
    id: "alamofire",
    name: "Alamofire",
    category: "api",
    packages: { swift: ["alamofire"] },
    imports: { swift: ["Alamofire"] },
  },
  {
    id: "okhttp",
    name: "OkHttp",
    category: "api",
    packages: { maven: ["com.squareup.okhttp3:okhttp", "com.squareup.okhttp3:okhttp-bom"] },
  },
  { id: "dio", name: "Dio", category: "api", packages: { pub: ["dio"] } },
];
