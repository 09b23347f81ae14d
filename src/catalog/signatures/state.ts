import type { Signature } from "../signature.js";

export const STATE: readonly Signature[] = [
  {
    id: "redux",
    name: "Redux",
    category: "state",
    role: "STATE",
    packages: { npm: ["redux", "@reduxjs/toolkit"] },
    companions: { npm: ["react-redux", "redux-saga", "redux-thunk"] },
  },
  { id: "zustand", name: "Zustand", category: "state", role: "STATE", packages: { npm: ["zustand"] } },
  { id: "jotai", name: "Jotai", category: "state", role: "STATE", packages: { npm: ["jotai"] } },
  {
    id: "pinia",
    name: "Pinia",
    category: "state",
    role: "STATE",
    packages: { npm: ["pinia"] },
    companions: { npm: ["@pinia/nuxt"] },
    conventions: { "src/stores": "Pinia stores", stores: "Pinia stores" },
  },
  {
    id: "vuex",
    name: "Vuex",
    category: "state",
    role: "STATE",
    packages: { npm: ["vuex"] },
    conventions: { "src/store": "Vuex modules" },
  },
  {
    id: "mobx",
    name: "MobX",
    category: "state",
    role: "STATE",
    packages: { npm: ["mobx"], pub: ["mobx"] },
    companions: { npm: ["mobx-react", "mobx-react-lite", "mobx-state-tree"], pub: ["flutter_mobx"] },
  },
];
