name: readlint
description: Mark the sentences that are too hard for your readers, and say why.
branding:
  icon: book-open
  color: orange

inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: .
  target:
    description: A CEFR band such as B1, or a grade such as grade-8. It overrides the configuration.
    default: ""
  diff:
    description: >-
      Report only the sentences that are new since this git ref. Check out with `fetch-depth: 0`.
    default: ""
  format:
    description: github, sarif, json, gitlab, full or concise.
    default: github
  output-file:
    description: Write the findings to this file, not to the log.
    default: ""
  args:
    description: More options for `readlint check`, split at white space and never run by a shell.
    default: ""
  working-directory:
    description: The folder to run in.
    default: .
  python-version:
    description: The Python that runs readlint. The job's own Python stays as it is.
    default: "3.12"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - id: install
      name: Install readlint
      shell: bash
      # Away from the checkout, where a file named venv.py or pip.py would be run.
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv readlint-venv
        bin=$RUNNER_TEMP/readlint-venv/bin
        [[ -d $bin ]] || bin=$RUNNER_TEMP/readlint-venv/Scripts
        "$bin/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "readlint=$bin/readlint" >> "$GITHUB_OUTPUT"

    - id: check
      name: Check the documents
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the script as variables, so that a branch or file name is never code.
      env:
        READLINT: ${{ steps.install.outputs.readlint }}
        PATHS: ${{ inputs.paths }}
        TARGET: ${{ inputs.target }}
        DIFF: ${{ inputs.diff }}
        FORMAT: ${{ inputs.format }}
        OUTPUT_FILE: ${{ inputs.output-file }}
        ARGS: ${{ inputs.args }}
      run: |
        command=("$READLINT" check "--format=$FORMAT")
        [[ -z $TARGET ]] || command+=("--target=$TARGET")
        [[ -z $DIFF ]] || command+=("--diff=$DIFF")
        [[ -z $OUTPUT_FILE ]] || command+=("--output-file=$OUTPUT_FILE")
        set -o noglob
        for argument in $ARGS; do command+=("$argument"); done
        command+=(--)
        while read -r path; do
          [[ -z $path ]] || command+=("$path")
        done <<< "$PATHS"
        "${command[@]}"
