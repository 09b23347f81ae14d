# docs/ci.md describes these hooks. Any file can change the stack, and so can removing one, so they always run.
- id: stackprint-brief
  name: stackprint brief
  description: Fails if the brief in AGENTS.md, or in the file named in args, is stale
  language: node
  entry: stackprint brief --check
  args: [AGENTS.md]
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: stackprint-check
  name: stackprint check
  description: Fails if the repository breaks one of the rules in stackprint.json
  language: node
  entry: stackprint check
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
