# docs/ci.md describes this action. Values reach the scripts through `env`, never as text pasted into them.
name: stackprint
description: Shows how a pull request changes the stack, and fails if it breaks the repository's rules
branding:
  icon: layers
  color: blue

inputs:
  path:
    description: The folder to read
    default: .
  base:
    description: The revision to compare with. By default, the branch that the pull request or the merge queue targets
    default: ""
  policy:
    description: A file of rules to use in place of those in stackprint.json
    default: ""
  catalog:
    description: A file of the team's own technologies
    default: ""
  transitive:
    description: Set to true to hold all that the lock files hold to the rules
    default: "false"

runs:
  using: composite
  steps:
    - name: Set up Node.js
      uses: actions/setup-node@v7
      with:
        node-version: "22"
        # It would otherwise cache, and ask for a lock file, by the package.json of the repository that is checked.
        package-manager-cache: false

    - name: Build stackprint
      id: build
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        npm run build

    - name: Find the base
      id: base
      shell: bash
      working-directory: ${{ inputs.path }}
      env:
        BASE: ${{ inputs.base || github.event.merge_group.base_sha }}
      # The branch, not the event's base commit: that can be older than what the pull request was merged into.
      run: |
        wanted=()
        if [[ -z $BASE && -n $GITHUB_BASE_REF ]]; then
          BASE=refs/remotes/origin/$GITHUB_BASE_REF
          wanted=("+refs/heads/$GITHUB_BASE_REF:$BASE")
        fi
        [[ -n $BASE ]] || exit 0

        # actions/checkout fetches one commit unless told otherwise, and a merge base needs the history.
        if [[ $(git rev-parse --is-shallow-repository) == true ]]; then
          git fetch --quiet --no-tags --no-recurse-submodules --unshallow origin "$(git rev-parse HEAD)" "${wanted[@]}" ||
            { echo "::error::stackprint needs the history. Give actions/checkout fetch-depth: 0."; exit 1; }
        fi
        commit=$(git rev-parse --quiet --verify --end-of-options "$BASE^{commit}") ||
          { echo "::error::The base revision is not in the checkout. Give actions/checkout fetch-depth: 0."; exit 1; }
        echo "commit=$commit" >> "$GITHUB_OUTPUT"

    - name: Compare the stack and check the rules
      shell: bash
      env:
        BASE: ${{ steps.base.outputs.commit }}
        FOLDER: ${{ inputs.path }}
        POLICY: ${{ inputs.policy }}
        CATALOG: ${{ inputs.catalog }}
        TRANSITIVE: ${{ inputs.transitive }}
      run: |
        stackprint() { node "$GITHUB_ACTION_PATH/dist/cli.cjs" "$@"; }
        options=(--format markdown ${CATALOG:+"--catalog=$CATALOG"})

        if [[ -n $BASE ]]; then
          stackprint diff "$BASE...HEAD" "--path=$FOLDER" "${options[@]}" >> "$GITHUB_STEP_SUMMARY"
          echo >> "$GITHUB_STEP_SUMMARY"
          options+=("--since=$BASE")
        fi
        if [[ -n $POLICY ]]; then options+=("--policy=$POLICY"); fi
        if [[ $TRANSITIVE == true ]]; then options+=(--transitive); fi

        status=0
        problem=$(stackprint check "${options[@]}" -- "$FOLDER" 2>&1 >> "$GITHUB_STEP_SUMMARY") || status=$?
        # Exit 2 is also a rule that is not understood, which must fail. So must a policy that was named and has no rules.
        if [[ $status == 2 && -z $POLICY && $problem == "stackprint: there are no rules to check "* ]]; then
          echo "There are no rules to check." >> "$GITHUB_STEP_SUMMARY"
          exit 0
        fi
        if [[ -n $problem ]]; then echo "$problem" >&2; fi
        if [[ $status == 1 ]]; then echo "::error::A rule is broken, or a file that could break one cannot be read. The job's summary says where."; fi
        exit "$status"
