import { provisions, YAML } from "../../places.js";
import type { Signature } from "../../signature.js";

export const CLUSTERS: readonly Signature[] = [
  {
    id: "argo-cd",
    name: "Argo CD",
    category: "infrastructure",
    settings: [
      {
        files: YAML,
        pattern: /^apiVersion: argoproj\.io\/v1alpha1\r?\nkind: (?:Application|ApplicationSet|AppProject)\b/m,
        shows: "is an Argo CD resource",
        isProof: true,
      },
    ],
  },
  {
    id: "flux",
    name: "Flux",
    category: "infrastructure",
    settings: [
      { files: YAML, pattern: /^apiVersion: \w+\.toolkit\.fluxcd\.io\//m, shows: "is a Flux resource", isProof: true },
    ],
  },
  {
    id: "istio",
    name: "Istio",
    category: "infrastructure",
    settings: [{ files: YAML, pattern: /^apiVersion: \w+\.istio\.io\//m, shows: "is an Istio resource" }],
  },
  { id: "skaffold", name: "Skaffold", category: "infrastructure", files: ["skaffold.yaml"] },
  { id: "tilt", name: "Tilt", category: "infrastructure", isForDevelopment: true, files: ["Tiltfile"] },
  {
    id: "dapr",
    name: "Dapr",
    category: "infrastructure",
    companions: { npm: ["@dapr/dapr"], pypi: ["dapr"], go: ["github.com/dapr/go-sdk"], nuget: ["dapr.*"] },
    images: ["daprio/daprd"],
  },
  {
    id: "consul",
    name: "Consul",
    category: "infrastructure",
    companions: {
      go: ["github.com/hashicorp/consul/api"],
      maven: [
        "org.springframework.cloud:spring-cloud-starter-consul-*",
        "com.ecwid.consul:consul-api",
        "io.smallrye.stork:stork-service-discovery-consul",
      ],
    },
    images: ["consul"],
  },
  {
    id: "vault",
    name: "HashiCorp Vault",
    category: "infrastructure",
    companions: { npm: ["node-vault"], pypi: ["hvac"], go: ["github.com/hashicorp/vault/api"] },
    images: ["hashicorp/vault"],
  },
  {
    id: "zookeeper",
    name: "Apache ZooKeeper",
    category: "infrastructure",
    companions: { pypi: ["kazoo"], maven: ["org.apache.zookeeper:zookeeper", "org.apache.curator:*"] },
    images: ["zookeeper", "cp-zookeeper"],
  },
  {
    id: "nacos",
    name: "Nacos",
    category: "infrastructure",
    companions: { maven: ["com.alibaba.nacos:*", "com.alibaba.cloud:spring-cloud-starter-alibaba-nacos-*"] },
    images: ["nacos-server"],
  },
  { id: "cert-manager", name: "cert-manager", category: "infrastructure", companions: { helm: ["cert-manager"] } },
  {
    id: "eks",
    name: "Amazon EKS",
    category: "infrastructure",
    companions: { terraform: ["terraform-aws-modules/eks/aws"] },
    settings: [provisions("aws_eks_cluster")],
  },
  {
    id: "gke",
    name: "Google Kubernetes Engine",
    category: "infrastructure",
    companions: { terraform: ["terraform-google-modules/kubernetes-engine/google"] },
    settings: [provisions("google_container_cluster")],
  },
  {
    id: "aks",
    name: "Azure Kubernetes Service",
    category: "infrastructure",
    companions: { terraform: ["azure/aks/azurerm"] },
    settings: [provisions("azurerm_kubernetes_cluster")],
  },
];
