# shellcheck shell=bash
# Sourced from the checkout: makes .venv from the pinned versions, and makes sure of a browser.
# The slow steps run side by side. Call `wait_for_setup` before the first test.
python3 -m black_peter --help >/dev/null # says so if Python is too old
site=$(mktemp -d)
trap 'rm -rf "$site"' EXIT
python3 -m black_peter build "$site/site" & # fetches the runtime once, before the tests run in parallel
jobs=($!)
if ! cmp -s tests/requirements.txt .venv/requirements.txt; then
  python3 -m venv --clear .venv
  .venv/bin/python -m pip install --quiet --disable-pip-version-check -r tests/requirements.txt
  cp tests/requirements.txt .venv/
fi
export PATH="$PWD/.venv/bin:$PATH"
python -m tests.support.browser &
jobs+=($!)
if ! cmp -s tests/package-lock.json tests/node_modules/package-lock.json; then
  (cd tests && npm ci --silent && cp package-lock.json node_modules/) &
  jobs+=($!)
fi

wait_for_setup() {
  for job in "${jobs[@]}"; do wait "$job"; done
}
