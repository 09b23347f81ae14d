import type { Signature } from "../../signature.js";

export const PROVIDERS: readonly Signature[] = [
  {
    id: "openai",
    name: "OpenAI SDK",
    category: "ai",
    packages: {
      npm: ["openai"],
      pypi: ["openai"],
      go: ["github.com/openai/openai-go"],
      maven: ["com.openai:openai-java"],
      nuget: ["openai"],
    },
    companions: {
      npm: ["@ai-sdk/openai", "@langchain/openai", "@openai/agents"],
      pypi: ["langchain-openai", "openai-agents", "llama-index-llms-openai"],
      cargo: ["async-openai"],
      go: ["github.com/sashabaranov/go-openai"],
      gem: ["ruby-openai"],
      composer: ["openai-php/client", "openai-php/laravel"],
      maven: ["io.quarkiverse.langchain4j:quarkus-langchain4j-openai"],
    },
  },
  {
    id: "anthropic",
    name: "Anthropic SDK",
    category: "ai",
    packages: {
      npm: ["@anthropic-ai/sdk"],
      pypi: ["anthropic"],
      go: ["github.com/anthropics/anthropic-sdk-go"],
      gem: ["anthropic"],
      maven: ["com.anthropic:anthropic-java"],
    },
    companions: {
      npm: ["@ai-sdk/anthropic", "@langchain/anthropic", "@anthropic-ai/claude-agent-sdk"],
      pypi: ["langchain-anthropic", "claude-agent-sdk"],
    },
  },
  {
    id: "gemini",
    name: "Gemini SDK",
    category: "ai",
    packages: {
      npm: ["@google/genai", "@google/generative-ai"],
      pypi: ["google-genai", "google-generativeai"],
      go: ["google.golang.org/genai"],
    },
    companions: { npm: ["@ai-sdk/google"], pypi: ["langchain-google-genai"] },
    imports: { pypi: ["google.genai", "google.generativeai"] },
  },
  {
    id: "ollama",
    name: "Ollama",
    category: "ai",
    companions: {
      npm: ["ollama", "ollama-ai-provider-v2", "ai-sdk-ollama"],
      pypi: ["ollama", "langchain-ollama", "llama-index-llms-ollama"],
      nuget: ["ollamasharp"],
    },
    images: ["ollama"],
  },
  {
    id: "bedrock",
    name: "Amazon Bedrock",
    category: "ai",
    companions: {
      npm: ["@aws-sdk/client-bedrock-runtime", "@ai-sdk/amazon-bedrock"],
      go: ["github.com/aws/aws-sdk-go-v2/service/bedrockruntime"],
      maven: ["software.amazon.awssdk:bedrockruntime"],
    },
  },
  {
    id: "vertex-ai",
    name: "Vertex AI",
    category: "ai",
    companions: {
      npm: ["@google-cloud/vertexai", "@ai-sdk/google-vertex"],
      pypi: ["google-cloud-aiplatform", "langchain-google-vertexai"],
    },
    imports: { pypi: ["vertexai"] },
  },
  {
    id: "azure-openai",
    name: "Azure OpenAI",
    category: "ai",
    companions: { npm: ["@azure/openai", "@ai-sdk/azure"], nuget: ["azure.ai.openai", "aspire.azure.ai.openai"] },
  },
  {
    id: "mistral",
    name: "Mistral AI",
    category: "ai",
    companions: { npm: ["@mistralai/mistralai", "@ai-sdk/mistral"], pypi: ["mistralai"] },
  },
  { id: "cohere", name: "Cohere", category: "ai", companions: { npm: ["cohere-ai"], pypi: ["cohere"] } },
  {
    id: "groq",
    name: "Groq",
    category: "ai",
    companions: { npm: ["groq-sdk", "@ai-sdk/groq"], pypi: ["groq", "langchain-groq"] },
  },
  { id: "openrouter", name: "OpenRouter", category: "ai", companions: { npm: ["@openrouter/*"] } },
  { id: "replicate", name: "Replicate", category: "ai", companions: { npm: ["replicate"], pypi: ["replicate"] } },
  {
    id: "elevenlabs",
    name: "ElevenLabs",
    category: "ai",
    companions: { npm: ["elevenlabs", "@elevenlabs/*"], pypi: ["elevenlabs"] },
  },
];
