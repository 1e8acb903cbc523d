name: Levels

on:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  push:
    tags: ["v*"]

permissions:
  contents: read
  security-events: write # for the SARIF upload
  actions: read # likewise, in a private repository

env:
  LEVELPROOF: java -XX:MaxRAMPercentage=70 -jar tools/levelproof.jar
  VALIDATE: validate levels --db .levelproof/db --format github --write sarif=reports/levels.sarif

jobs:
  levels:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2 # a pull request is checked out as a merge, whose first parent is the base
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/cache/restore@v5
        with:
          path: .levelproof
          key: levelproof-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: levelproof-

      - name: Pull request
        if: github.event_name == 'pull_request'
        run: |
          # shellcheck disable=SC2086
          $LEVELPROOF $VALIDATE --time-limit 5s --deny-regression
      - name: What changed
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        run: |
          git worktree add --force --detach "$RUNNER_TEMP/base" HEAD^
          mkdir -p "$RUNNER_TEMP/base/levels"
          $LEVELPROOF diff "$RUNNER_TEMP/base/levels" levels --db .levelproof/db --time-limit 5s --deny-regression \
            --format markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Nightly
        if: github.event_name == 'schedule'
        run: |
          # shellcheck disable=SC2086
          $LEVELPROOF $VALIDATE --time-limit 5s --retry-for 2h
      - name: Prune
        if: ${{ !cancelled() && github.event_name == 'schedule' }}
        run: $LEVELPROOF prune --keep 30 --db .levelproof/db
      - name: Release
        if: github.event_name == 'push'
        run: |
          # shellcheck disable=SC2086
          $LEVELPROOF $VALIDATE --time-limit 10m --deny-unknown --no-baseline

      - uses: actions/cache/save@v5
        if: always()
        with:
          path: .levelproof
          key: levelproof-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: level-report
          path: reports
      - uses: github/codeql-action/upload-sarif@v4
        if: always() && hashFiles('reports/levels.sarif') != ''
        # A private repository may lack code scanning. The annotations and the summary work without it.
        continue-on-error: true
        with:
          sarif_file: reports/levels.sarif
