import type { Signature } from "../signature.js";

export const CLOUD: readonly Signature[] = [
  {
    id: "aws-sdk",
    name: "AWS SDK",
    category: "cloud",
    companions: {
      npm: ["aws-sdk", "@aws-sdk/*"],
      pypi: ["boto3", "aioboto3"],
      cran: ["paws"],
      cargo: ["aws-config", "aws-sdk-*"],
      go: ["github.com/aws/aws-sdk-go", "github.com/aws/aws-sdk-go-v2"],
      gem: ["aws-sdk", "aws-sdk-*"],
      composer: ["aws/aws-sdk-php"],
      maven: ["software.amazon.awssdk:*", "com.amazonaws:aws-java-sdk-*"],
      nuget: ["awssdk.*"],
      hex: ["ex_aws"],
    },
  },
  {
    id: "google-cloud",
    name: "Google Cloud SDK",
    category: "cloud",
    companions: {
      npm: ["@google-cloud/*"],
      pypi: ["google-cloud-*"],
      go: ["cloud.google.com/go", "cloud.google.com/go/*"],
      gem: ["google-cloud-*"],
      composer: ["google/cloud", "google/cloud-*"],
      maven: ["com.google.cloud:*"],
      nuget: ["google.cloud.*"],
    },
    imports: { pypi: ["google.cloud"] },
  },
  {
    id: "azure-sdk",
    name: "Azure SDK",
    category: "cloud",
    companions: {
      npm: ["@azure/identity", "@azure/storage-*", "@azure/keyvault-*", "@azure/cosmos", "@azure/service-bus"],
      pypi: ["azure-identity", "azure-storage-*", "azure-keyvault-*", "azure-cosmos"],
      go: ["github.com/azure/azure-sdk-for-go", "github.com/azure/azure-sdk-for-go/*"],
      maven: ["com.azure:*"],
      nuget: ["azure.*"],
    },
  },
  {
    id: "firebase",
    name: "Firebase",
    category: "cloud",
    packages: {
      npm: ["firebase", "firebase-admin"],
      pypi: ["firebase-admin"],
      maven: ["com.google.firebase:firebase-bom"],
      pub: ["firebase_core"],
      swift: ["firebase-ios-sdk", "firebase"],
    },
    companions: {
      npm: ["firebase-functions", "@angular/fire", "@react-native-firebase/app"],
      go: ["firebase.google.com/go"],
      maven: ["com.google.firebase:*"],
    },
    config: ["firebase.json"],
    programs: ["firebase"],
  },
  {
    id: "pocketbase",
    name: "PocketBase",
    category: "cloud",
    packages: { go: ["github.com/pocketbase/pocketbase"] },
    companions: { npm: ["pocketbase"] },
  },
];
