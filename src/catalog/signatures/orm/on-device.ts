import type { Signature } from "../../signature.js";

export const ON_DEVICE: readonly Signature[] = [
  {
    id: "room",
    name: "Room",
    category: "orm",
    role: "DATABASE",
    implies: ["sqlite"],
    packages: { maven: ["androidx.room:*"] },
    imports: { maven: ["androidx.room"] },
  },
  { id: "drift", name: "Drift", category: "orm", role: "DATABASE", implies: ["sqlite"], packages: { pub: ["drift"] } },
  { id: "swiftdata", name: "SwiftData", category: "orm", role: "DATABASE", imports: { swift: ["SwiftData"] } },
  { id: "core-data", name: "Core Data", category: "orm", role: "DATABASE", imports: { swift: ["CoreData"] } },
  {
    id: "sqldelight",
    name: "SQLDelight",
    category: "orm",
    role: "DATABASE",
    packages: { maven: ["plugin:app.cash.sqldelight", "app.cash.sqldelight:*", "com.squareup.sqldelight:*"] },
  },
  {
    id: "grdb",
    name: "GRDB",
    category: "orm",
    role: "DATABASE",
    packages: { swift: ["grdb.swift"] },
    imports: { swift: ["GRDB"] },
  },
  { id: "dexie", name: "Dexie.js", category: "orm", role: "DATABASE", packages: { npm: ["dexie"] } },
  {
    id: "watermelondb",
    name: "WatermelonDB",
    category: "orm",
    role: "DATABASE",
    packages: { npm: ["@nozbe/watermelondb"] },
  },
];
