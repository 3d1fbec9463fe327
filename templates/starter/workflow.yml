# Checks every change, attaches draft PDFs to each pull request, and publishes the site on GitHub Pages.
# Once, in the repository's settings: under Pages, set Source to "GitHub Actions".
name: Publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # Where publisher is installed from, such as git+https://example.org/publisher.git. Write it between the quotes,
  # or set a repository variable of this name. If both are empty, a wheel in the folder tools/ is used.
  PUBLISHER_SOURCE: ${{ vars.PUBLISHER_SOURCE || '$installed_from' }}

jobs:
  build:
    if: github.event_name == 'pull_request' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install publisher
        run: |
          source="${PUBLISHER_SOURCE:-$(find tools -name 'publisher-*.whl' 2>/dev/null | sort -V | tail -n 1)}"
          if [ -z "${source}" ]; then
            echo "::error::Set PUBLISHER_SOURCE in .github/workflows/publish.yml, or put publisher's wheel in tools/."
            exit 1
          fi
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          python -m pip install "${source}"
      - name: Check
        run: publisher check --format github

      # Also after a failed check: a translator needs the pages most while the translation is unfinished.
      - name: Build draft PDFs
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        run: publisher build --draft --edition screen --out drafts
      - name: Attach them to the pull request
        id: drafts
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        uses: actions/upload-artifact@v7
        with:
          name: draft-pdfs
          path: drafts/**/*.pdf
      - name: Say where they are
        if: ${{ !cancelled() && steps.drafts.outputs.artifact-url }}
        env:
          ADDRESS: ${{ steps.drafts.outputs.artifact-url }}
        run: echo "[Download the draft PDFs](${ADDRESS})" >> "${GITHUB_STEP_SUMMARY}"

      - name: Write the site
        if: github.event_name != 'pull_request'
        run: publisher site
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
