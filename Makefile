# `make play`, `make test` and `make test-slow` each set up what they need. All but the browsers
# and nginx goes inside this folder.

PYTHON ?= python3
BIN := .venv/bin

# The tests start hundreds of Pythons, and each would compile the sources again.
unexport PYTHONDONTWRITEBYTECODE

# Compiled code is keyed on its sources, so one run can leave it for the next.
export GUNSLICK_TEST_CACHE ?= $(CURDIR)/.venv/cache
PYTEST := $(BIN)/pytest -n auto --dist loadgroup

.PHONY: play test test-quick test-slow check check-python check-javascript format browser \
	test-installs

play: .venv/.play
	$(BIN)/gunslick serve $(ARGS)

test:
	$(MAKE) -j3 check test-quick

test-quick: browser node_modules/.installed
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: browser node_modules/.installed
	$(BIN)/python -m tests.support.programs
	$(PYTEST) -m slow $(ARGS)

# Slow, and fetches every dependency: see docs/installing.md.
test-installs: browser
	$(BIN)/python -m scripts.installing $(ARGS)

check: check-python check-javascript

check-python: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The client is checked against types that are made from the server's OpenAPI.
check-javascript: .venv/.test node_modules/.installed
	mkdir -p build
	$(BIN)/python -m scripts.api_schema > build/api.json
	node_modules/.bin/json2ts --additionalProperties=false --format=false build/api.json build/api.d.ts
	node_modules/.bin/tsc
	node_modules/.bin/biome ci .

format: .venv/.test node_modules/.installed
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	node_modules/.bin/biome check --write .

browser: .venv/.test
	$(BIN)/python -m tests.support.chromium

# Most of what is installed is never imported, so Python compiles only what is.
.venv/.play: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Gunslick needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --editable .
	touch $@

# pip reads dependency groups from 25.1 on.
.venv/.test: .venv/.play
	$(BIN)/python -m pip install --quiet 'pip>=25.1'
	$(BIN)/python -m pip install --quiet --no-compile --group dev
	touch $@

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
