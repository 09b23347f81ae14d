/** The ids that release 0.1.0 knew. A row that it saved says nothing of any other technology. Never add to them. */
export const FIRST_RELEASE_IDS: readonly string[] = `
  actix-web adonisjs ai-sdk airflow akka alamofire alembic alpinejs android angular angular-cli angular-material
  angularjs ansible antd anthropic apollo app-engine arrow aspire aspnet-core aspnet-identity astro asynq auth0
  authjs ava avalonia aws-amplify aws-cdk aws-lambda aws-sdk axum azure-app-service azure-pipelines azure-sdk babel
  base-ui bazel better-auth bevy bicep biome bitbucket-pipelines black blazor bloc boost bootstrap bubble-tea
  bullmq bun-test caddy cakephp capacitor capybara cassandra catch2 cats-effect celery chakra-ui changesets chi
  chroma circleci clap clerk clickhouse clippy cloud-run cloudflare-d1 cloudflare-workers cmake cobra codeigniter
  composable-architecture convex core-data create-react-app credo css-modules cucumber cuda cypress cython d3
  dagster daisyui dapper dash data-table datadog dbt deno-deploy detekt devise diesel dioxus django django-allauth
  django-ninja django-rest-framework docker doctrine docusaurus dplyr drift drizzle drogon drupal duckdb dynamodb
  eas echo ecto effect egui eigen elasticsearch electron element eleventy elysia ember emotion ent entity-framework
  esbuild eslint expo exposed express exunit fastapi fastify fiber filament firebase firebase-auth firebase-hosting
  flake8 flask flask-login flutter flutter-test fly flyway fresh gatsby gemini getx ggplot2 gin ginkgo
  github-actions github-pages gitlab-ci godot golangci-lint google-cloud googletest goreleaser gorilla-mux gorm
  gradio graphql grpc grunt gulp h2 hangfire hapi helm heroku heroui hibernate hilt hono hotwire htmx http4s hugo
  inertia ionic jasmine javafx jax jekyll jenkins jest jetpack-compose jooq jotai jquery junit jupyter kafka kamal
  karma keras keycloak knex koa koin kotest kotlin kotlin-multiplatform ktor ktor-client kubernetes kysely
  langchain langgraph laravel laravel-sanctum leptos lerna less lightning lintr liquibase lit litestar livewire
  llamaindex lombok mantine marimo matplotlib maturin maui mcp meilisearch melos meson meteor micronaut mikro-orm
  minitest mkdocs mlflow mobx mocha mockito mongodb mongoose mstest msw mui mybatis mypy mysql nats neo4j neon
  nestjs netlify nextjs nginx ngrx nitro nix node-test numpy nunit nuxt nuxt-ui nx oak oban ollama omniauth openai
  openapi opencv opensearch opentelemetry oracle orpc oxfmt oxlint pandas parcel passport payload pest phoenix
  phoenix-liveview php-cs-fixer phpstan phpunit pinecone pinia pint planetscale play playwright plotly plumber
  pnpm-workspaces pocketbase polars postgresql posthog pre-commit preact prettier primevue prisma prometheus
  protobuf provider pulumi puppeteer pydantic pydantic-ai pylint pyo3 pyright pytest pytorch qdrant qt quarkus
  quarto quasar qwik r-markdown rabbitmq radix-ui rails railway ratatui rcpp react react-aria react-hook-form
  react-native react-router react-router-framework recoil redis redux relay remix render resend retrofit riverpod
  rocket rolldown rollup room rq rsbuild rspack rspec rubocop ruff sanity sass scalatest scikit-learn scipy scrapy
  sea-orm selenium sentry sequel sequelize serverless shadcn-ui shelf shiny sidekiq sinatra slim snakemake
  socket-io solid solid-start spark sphinx spotless spring-boot spring-mvc spring-security sql-server sqlalchemy
  sqlc sqlite sqlmodel sqlx sst stan starlette starlight statsmodels stencil storybook strapi streamlit stripe
  styled-components stylelint supabase supabase-auth svelte sveltekit swc swift-testing swiftdata swiftlint swiftui
  swr symfony tailwindcss tanstack-query tanstack-router tanstack-start targets tauri templ temporal tensorflow
  terraform testcontainers testify testing-library testng testthat three tidymodels tidyverse tokio tortoise-orm
  tox transformers travis-ci trpc tsdown tsup turbopack turborepo turso typeorm typer typescript uikit unittest
  unity unocss upstash-redis vanilla-extract vapor vercel vertx vite vitepress vitest vue vue-cli vuetify vuex
  wagtail wails warp webassembly webdriverio webpack windows-forms wordpress wpf xctest xgboost xstate xunit yii
  zio zod zustand`
  .trim()
  .split(/\s+/);

/** The ecosystems and managers that it could report. */
export const FIRST_RELEASE_NAMES: readonly string[] = `
  Node.js Python Rust Go Ruby PHP R JVM .NET Deno Dart Elixir Swift C/C++
  npm yarn pnpm bun pip pipenv poetry uv pdm hatch rye conda pixi cargo go bundler composer renv maven gradle sbt nuget
  deno pub mix swiftpm cocoapods cmake conan vcpkg`
  .trim()
  .split(/\s+/);
