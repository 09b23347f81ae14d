import {
  DEPLOY_SCRIPTS,
  PACKAGE_JSON,
  PIPELINES,
  provisions,
  STACK_TEMPLATES,
  WORKFLOWS,
  WRANGLER,
} from "../places.js";
import type { Signature } from "../signature.js";

export const HOSTING: readonly Signature[] = [
  // The @vercel scope says nothing about hosting: much of it runs anywhere.
  {
    id: "vercel",
    name: "Vercel",
    category: "hosting",
    deployButton: /vercel\.com\/new\/clone\b/,
    hostsPages: "also",
    companions: {
      npm: [
        "vercel",
        "@vercel/node",
        "@sveltejs/adapter-vercel",
        "@astrojs/vercel",
        "@vercel/remix",
        "@vercel/react-router",
      ],
    },
    config: [".vercelignore"],
    files: ["vercel.json"],
    settings: [{ files: WORKFLOWS, pattern: /\/vercel-action@|\bvercel deploy\b/, shows: "deploys to Vercel" }],
    programs: ["vercel"],
  },
  {
    id: "netlify",
    name: "Netlify",
    category: "hosting",
    deployButton: /netlify\.com\/start\/deploy\b/,
    hostsPages: "also",
    companions: {
      npm: [
        "netlify-cli",
        "@netlify/functions",
        "@netlify/plugin-nextjs",
        "@netlify/vite-plugin",
        "@netlify/vite-plugin-*",
        "@netlify/remix-adapter",
        "@sveltejs/adapter-netlify",
        "@astrojs/netlify",
        "gatsby-adapter-netlify",
      ],
    },
    files: ["netlify.toml"],
    settings: [{ files: WORKFLOWS, pattern: /\/actions-netlify@|\bnetlify deploy\b/, shows: "deploys to Netlify" }],
    programs: ["netlify"],
    conventions: { "netlify/functions": "serverless functions" },
  },
  {
    id: "cloudflare-workers",
    name: "Cloudflare Workers",
    category: "hosting",
    hostsPages: "also",
    companions: {
      npm: [
        "wrangler",
        "@cloudflare/vite-plugin",
        "@opennextjs/cloudflare",
        "@sveltejs/adapter-cloudflare",
        "@sveltejs/adapter-cloudflare-workers",
        "@astrojs/cloudflare",
      ],
    },
    imports: { npm: ["cloudflare:workers"] },
    files: WRANGLER,
    programs: ["wrangler"],
  },
  {
    id: "fly",
    name: "Fly.io",
    category: "hosting",
    files: ["fly.toml", "fly.*.toml"],
    settings: [{ files: WORKFLOWS, pattern: /\bsuperfly\/flyctl-actions\b/, shows: "deploys to Fly.io" }],
    programs: ["flyctl", "fly"],
  },
  {
    id: "render",
    name: "Render",
    category: "hosting",
    deployButton: /render\.com\/deploy\b/,
    settings: [
      {
        files: ["render.yaml"],
        pattern: /^(?:services|databases|projects):/m,
        shows: "is a Render blueprint",
        isProof: true,
      },
    ],
  },
  {
    id: "railway",
    name: "Railway",
    category: "hosting",
    deployButton: /railway\.(?:app|com)\/(?:new\/template|template|deploy)\b/,
    files: ["railway.json", "railway.toml"],
  },
  {
    id: "deno-deploy",
    name: "Deno Deploy",
    category: "hosting",
    settings: [{ files: WORKFLOWS, pattern: /\bdenoland\/deployctl@/, shows: "deploys to Deno Deploy" }],
    programs: ["deployctl"],
  },
  {
    id: "firebase-hosting",
    name: "Firebase Hosting",
    category: "hosting",
    hostsPages: "also",
    files: ["apphosting.yaml"],
    settings: [
      {
        files: ["firebase.json"],
        pattern: /"hosting"\s*:\s*[[{]\s*(?:\{\s*)?"(?!port"|host")/,
        shows: "has a hosting section",
        isProof: true,
      },
    ],
  },
  { id: "aws-amplify", name: "AWS Amplify", category: "hosting", hostsPages: "also", files: ["amplify.yml"] },
  {
    id: "app-engine",
    name: "Google App Engine",
    category: "hosting",
    settings: [{ files: ["app.yaml"], pattern: /^runtime: *\w/m, shows: "names an App Engine runtime", isProof: true }],
  },
  {
    id: "cloud-run",
    name: "Google Cloud Run",
    category: "hosting",
    settings: [
      provisions("google_cloud_run_service", "google_cloud_run_v2_service", "google_cloud_run_v2_job"),
      {
        files: [...PIPELINES, ...DEPLOY_SCRIPTS, "cloudbuild.yaml", "cloudbuild.yml"],
        pattern: /\/deploy-cloudrun@|\bgcloud run deploy\b/,
        shows: "deploys to Cloud Run",
      },
    ],
  },
  {
    id: "azure-app-service",
    name: "Azure App Service",
    category: "hosting",
    settings: [
      provisions("azurerm_linux_web_app", "azurerm_windows_web_app"),
      { files: WORKFLOWS, pattern: /\bazure\/webapps-deploy@/i, shows: "deploys to App Service" },
      {
        files: PIPELINES,
        pattern: /\btask: Azure(?:WebApp|WebAppContainer|RmWebAppDeployment)@|\baz webapp deploy\b/,
        shows: "deploys to App Service",
      },
    ],
  },
  {
    id: "azure-container-apps",
    name: "Azure Container Apps",
    category: "hosting",
    settings: [
      provisions("azurerm_container_app"),
      {
        files: PIPELINES,
        pattern: /\/container-apps-deploy-action@|\btask: AzureContainerApps@|\baz containerapp up(?:date)?\b/,
        shows: "deploys to Container Apps",
      },
    ],
  },
  // Other hosts and process runners read a Procfile too, so it names none of them. Dokku, Scalingo and Expo have an app.json too.
  {
    id: "heroku",
    name: "Heroku",
    category: "hosting",
    deployButton: /heroku\.com\/(?:deploy|new)\b/,
    files: ["heroku.yml"],
    settings: [
      {
        files: ["app.json"],
        pattern:
          /"heroku[-/]|heroku-buildpack|"addons"\s*:\s*(?:\[\s*)?"(?!(?:postgresql|mysql|redis|mongodb)\b)|"stack"\s*:\s*"container/,
        shows: "describes a Heroku app",
        isProof: true,
      },
      { files: PACKAGE_JSON, pattern: /"heroku-(?:pre|post)build":/, shows: "has a Heroku build script" },
      {
        files: PIPELINES,
        pattern: /\/heroku-deploy@|\bheroku (?:container:|git:)|git\.heroku\.com|\bheroku\/deploy-via-git\b/,
        shows: "deploys to Heroku",
      },
    ],
    programs: ["heroku"],
  },
  {
    id: "azure-static-web-apps",
    name: "Azure Static Web Apps",
    category: "hosting",
    hostsPages: "also",
    files: ["staticwebapp.config.json"],
  },
  {
    id: "elastic-beanstalk",
    name: "AWS Elastic Beanstalk",
    category: "hosting",
    files: ["Dockerrun.aws.json", ".ebextensions/*.config"],
  },
  {
    id: "ecs",
    name: "Amazon ECS",
    category: "hosting",
    settings: [
      provisions("aws_ecs_service"),
      {
        files: ["manifest.yml"],
        pattern: /^type: *["']?(?:Load Balanced Web|Backend|Worker) Service\b/m,
        shows: "is a service of AWS Copilot",
      },
      {
        files: STACK_TEMPLATES,
        pattern: /\bType: *["']?AWS::ECS::Service\b/,
        shows: "is a service in a CloudFormation template",
      },
      {
        files: PIPELINES,
        pattern:
          /\becs-deploy\b|\bdeploy-ecs\b|\baws ecs (?:update-service|deploy)\b|\baws-ecs\/(?:deploy|update)[-_]service/,
        shows: "deploys to ECS",
      },
    ],
  },
  {
    id: "cloud-foundry",
    name: "Cloud Foundry",
    category: "hosting",
    // A manifest.yml often stays after a move to another host, so it does not count.
    settings: [
      {
        files: [...PIPELINES, ...DEPLOY_SCRIPTS],
        pattern: /\bcf (?:push|restage)\b|\/cg-cli-tools@/,
        shows: "deploys to Cloud Foundry",
      },
    ],
  },
  {
    id: "clever-cloud",
    name: "Clever Cloud",
    category: "hosting",
    settings: [
      { files: PIPELINES, pattern: /\bclever deploy\b|\/actions-clever-cloud@/, shows: "deploys to Clever Cloud" },
    ],
  },
  {
    id: "dokku",
    name: "Dokku",
    category: "hosting",
    settings: [
      { files: PIPELINES, pattern: /\bdokku\/github-action@|\bdokku@|\bdokku git:/, shows: "deploys to Dokku" },
    ],
  },
  { id: "scalingo", name: "Scalingo", category: "hosting", files: ["scalingo.json"] },
  { id: "platform-sh", name: "Platform.sh", category: "hosting", files: [".platform.app.yaml", ".upsun/config.yaml"] },
  { id: "laravel-vapor", name: "Laravel Vapor", category: "hosting", companions: { composer: ["laravel/vapor-core"] } },
  // Of two hosts with equal evidence, the first is the platform. Functions often only do chores beside a server.
  {
    id: "aws-lambda",
    name: "AWS Lambda",
    category: "hosting",
    hostsFunctions: true,
    companions: {
      npm: ["serverless-http", "@codegenie/serverless-express", "@vendia/serverless-express", "@middy/core"],
      pypi: ["mangum", "aws-lambda-powertools", "awslambdaric", "zappa"],
      cargo: ["lambda-runtime", "lambda-http"],
      go: ["github.com/aws/aws-lambda-go"],
      composer: ["bref/bref"],
      maven: ["com.amazonaws:aws-lambda-java-core"],
      nuget: ["amazon.lambda.core", "amazon.lambda.aspnetcoreserver", "amazon.lambda.aspnetcoreserver.hosting"],
    },
    config: ["samconfig.toml"],
    settings: [
      provisions("aws_lambda_function"),
      {
        files: ["serverless.yml", "serverless.yaml"],
        pattern: /^ {2,4}name: *["']?aws\b/m,
        shows: "deploys to AWS Lambda",
      },
      {
        files: STACK_TEMPLATES,
        pattern: /\bType: *["']?AWS::Serverless::Function\b/,
        shows: "is a function in a SAM template",
      },
      {
        files: ["Dockerfile"],
        pattern: /^FROM (?:--\S{1,80} )?public\.ecr\.aws\/lambda\//m,
        shows: "builds on a Lambda image",
      },
      { files: PIPELINES, pattern: /\baws lambda update-function-code\b/, shows: "deploys to AWS Lambda" },
    ],
  },
  {
    id: "azure-functions",
    name: "Azure Functions",
    category: "hosting",
    hostsFunctions: true,
    companions: {
      npm: ["@azure/functions"],
      pypi: ["azure-functions"],
      nuget: ["microsoft.azure.functions.worker", "microsoft.net.sdk.functions"],
    },
  },
  {
    id: "cloud-functions",
    name: "Google Cloud Functions",
    category: "hosting",
    hostsFunctions: true,
    companions: {
      npm: ["firebase-functions", "@google-cloud/functions-framework"],
      pypi: ["functions-framework", "firebase-functions"],
    },
    settings: [provisions("google_cloudfunctions_function", "google_cloudfunctions2_function")],
  },
];
