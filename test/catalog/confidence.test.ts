// The core technologies reach HIGH in an ordinary project.
import { expect, test } from "vitest";
import { type Contents, ids, technology } from "../support.js";
import { cargo, composer, gems, go, npm, pip } from "./builders.js";
import { listed, scan } from "./scan.js";

const imported = (name: string) => ({ ...npm(name), "src/main.js": `import * as used from "${name}";\n` });
const configured = (name: string, file: string) => ({ ...npm(name), [file]: "{}\n" });

/** The first id is the technology in use, and the others are all else that the tree shows. */
const ORDINARY_USES: [string, Contents][] = [
  ["react", imported("react")],
  ["vue", { ...npm("vue"), "src/Cart.vue": "<template />" }],
  ["angular", { ...configured("@angular/core", "angular.json"), "src/app/app.ts": "" }],
  ["svelte", { ...npm("svelte"), "src/Cart.svelte": "<p />" }],
  ["solid", imported("solid-js")],
  ["nextjs react", { ...configured("next", "next.config.js"), "src/pages/cart.tsx": "" }],
  ["nuxt vue", { ...configured("nuxt", "nuxt.config.ts"), "app/pages/cart.vue": "" }],
  ["remix react", { ...imported("@remix-run/react"), "app/root.jsx": "" }],
  ["sveltekit svelte", { ...imported("@sveltejs/kit"), "src/routes/cart/+page.svelte": "" }],
  ["astro", { ...npm("astro"), "src/pages/cart.astro": "" }],
  ["express", imported("express")],
  ["nestjs", { ...imported("@nestjs/core"), "src/cart.module.ts": "", "src/cart.controller.ts": "" }],
  ["fastify", imported("fastify")],
  ["hono", imported("hono")],
  ["koa", imported("koa")],
  ["django", { ...pip("Django"), "manage.py": "", "cart/models/item.py": "from django.db import models" }],
  ["fastapi starlette", { ...pip("fastapi"), "api.py": "import fastapi" }],
  ["flask", { ...pip("Flask"), "wsgi.py": "import flask" }],
  ["starlette", { ...pip("starlette"), "asgi.py": "from starlette.routing import Route" }],
  ["rails", { ...gems("rails"), "bin/rails": "", "config/routes.rb": "", "app/models/cart.rb": "" }],
  ["laravel", { ...composer("laravel/framework"), artisan: "", "routes/api.php": "" }],
  ["gin", { ...go("github.com/gin-gonic/gin@v1.10.0"), "api.go": 'package api\nimport "github.com/gin-gonic/gin"\n' }],
  ["axum", { ...cargo("axum@0.8"), "src/lib.rs": "use axum::Json;" }],
  ["vite", configured("vite", "vite.config.js")],
  ["webpack", configured("webpack", "webpack.prod.js")],
  ["esbuild", imported("esbuild")],
  ["rollup", configured("rollup", "rollup.config.mjs")],
  ["parcel", configured("parcel", ".parcelrc")],
  ["tailwindcss", { ...npm("tailwindcss"), "src/site.css": "@tailwind base;" }],
  ["styled-components", imported("styled-components")],
  ["emotion", imported("@emotion/styled")],
  ["sass", { ...npm("sass-embedded"), "src/site.scss": "" }],
  ["shadcn-ui", { ...npm(), "components.json": { style: "new-york", aliases: { components: "@/components" } } }],
  ["prisma", configured("prisma", "prisma/schema.prisma")],
  ["drizzle", imported("drizzle-orm")],
  ["typeorm", imported("typeorm")],
  ["sequelize", configured("sequelize", ".sequelizerc")],
  ["mongoose mongodb", imported("mongoose")],
  ["sqlalchemy", { ...pip("Flask-SQLAlchemy"), "models.py": "import flask_sqlalchemy" }],
  ["jest", { "package.json": { devDependencies: { jest: "^29.7.0" }, jest: { verbose: true } } }],
  ["vitest", configured("vitest", "vitest.config.mts")],
  ["playwright", configured("@playwright/test", "playwright.config.js")],
  ["cypress", configured("cypress", "cypress.json")],
  ["pytest", { ...pip("pytest"), "setup.cfg": "[tool:pytest]\n" }],
  ["trpc", imported("@trpc/client")],
  ["graphql", { ...gems("graphql"), "app/schema.graphql": "" }],
  ["tanstack-query", imported("@tanstack/vue-query")],
  ["swr", imported("swr")],
  ["turborepo", configured("turbo", "turbo.json")],
  ["nx", configured("nx", "nx.json")],
  ["lerna", configured("lerna", "lerna.json")],
  ["pnpm-workspaces", { ...npm(), "pnpm-workspace.yaml": "packages:\n  - '.'\n  # the apps\n  - './apps/*'\n" }],
  ["pnpm-workspaces", { ...npm(), "pnpm-workspace.yaml": 'packages: [".", "site"]\n' }],
  ["react-native react", imported("react-native")],
  ["expo react react-native", { ...npm("expo"), "app.config.js": "export default { expo: {} };" }],
  [
    "flutter",
    {
      "pubspec.yaml": "name: app\ndependencies:\n  flutter:\n    sdk: flutter\n",
      "lib/cart.dart": "import 'package:flutter/widgets.dart';",
    },
  ],
  ["vercel", { "vercel.json": "{}" }],
  ["netlify", { "netlify.toml": "" }],
  ["heroku", { "app.json": { addons: ["scheduler"] } }],
  ["docker", { "Dockerfile.dev": "FROM scratch\n" }],
  ["docker", { "Dockerfile-worker": "FROM scratch\n" }],
  ["kubernetes", { "deploy/nightly.yml": "apiVersion: batch/v1\nkind: CronJob\n" }],
  ["redux", imported("redux")],
  ["zustand", imported("zustand")],
  ["jotai", imported("jotai")],
  ["pinia", imported("pinia")],
  ["authjs", imported("@auth/sveltekit")],
  ["clerk", imported("@clerk/express")],
  [
    "supabase-auth postgresql supabase",
    { ...npm("@supabase/ssr"), "src/login.js": 'import "@supabase/ssr";\nclient.auth.signInWithOtp({ email });' },
  ],
];

test.each(ORDINARY_USES)("an ordinary use is HIGH: %s", async (expected, contents) => {
  const report = await scan(contents);
  expect(ids(report)).toEqual(listed(expected));
  expect(technology(report, expected.split(" ")[0] as string)?.confidence).toBe("HIGH");
});
