// Bazel is no ecosystem, but a manager of several. To use it, an ecosystem adds `BAZEL_MANIFESTS` to its own, and its
// reader calls `readBazel` for a folder that `isBuiltByBazel` and that has no build of its own.
export const BAZEL_MANIFESTS: readonly string[] = ["MODULE.bazel", "WORKSPACE.bazel", "WORKSPACE"];
