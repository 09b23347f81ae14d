import { type Example, image, npm, nuget, pip } from "../builders.js";

export const EXAMPLES: Example[] = [
  ["aws-sdk", pip("boto3==1.44.5")],
  ["google-cloud", npm("@google-cloud/secret-manager@^7.2.0")],
  ["azure-sdk", nuget("Azure.Identity@1.21.0")],
  ["firebase", npm("firebase@^13.2.0")],
  ["pocketbase", npm("pocketbase@^0.28.1")],
  ["appwrite", npm("node-appwrite@^27.1.0")],
  ["s3 aws-sdk", npm("@aws-sdk/client-s3@^3.1178.0")],
  ["cloud-storage google-cloud", pip("google-cloud-storage==3.17.1")],
  ["azure-blob-storage azure-sdk", nuget("Azure.Storage.Blobs@12.30.1")],
  ["cloudflare-r2 cloudflare-workers", { "wrangler.toml": '[[r2_buckets]]\nbinding = "UPLOADS"\n' }],
  ["minio docker", image("minio/minio:latest")],
  ["localstack docker", image("localstack/localstack:4")],
];
