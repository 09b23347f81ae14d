import type { Signature } from "../../signature.js";

export const ROUTERS: readonly Signature[] = [
  {
    id: "jquery",
    name: "jQuery",
    category: "frontend",
    packages: { npm: ["jquery"], maven: ["org.webjars:jquery"] },
    companions: { gem: ["jquery-rails"] },
  },
  {
    id: "react-router",
    name: "React Router",
    category: "frontend",
    packages: { npm: ["react-router", "react-router-dom", "react-router-native"] },
  },
  {
    id: "tanstack-router",
    name: "TanStack Router",
    category: "frontend",
    packages: { npm: ["@tanstack/react-router", "@tanstack/solid-router"] },
  },
  { id: "vue-router", name: "Vue Router", category: "frontend", packages: { npm: ["vue-router"] } },
];
