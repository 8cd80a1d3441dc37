PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
PYTHONS := 3.11 3.12 3.13 3.14 3.15
TOO_OLD = $(shell $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || echo yes)
RESOLVE := build/pins/bin/uv pip compile --quiet pyproject.toml --all-extras --only-binary :all:

.PHONY: run test lint lint-js js openapi bench drill pins

run: $(VENV)/.run  ## Start the service. Pass flags as ARGS="--port 9000".
	$(BIN)/coinrow serve $(ARGS)

test: $(VENV)/.dev  ## The quick tests. ARGS=--all adds the slow ones.
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: node_modules/.package-lock.json  ## Needs node and npm.
	node_modules/.bin/tsc
	node_modules/.bin/eslint --max-warnings 0

js: node_modules/.package-lock.json  ## Build coinrow.js and its types again after changing js/.
	node_modules/.bin/rollup --config --silent

openapi: $(VENV)/.run  ## Write the schema again after changing a route.
	$(BIN)/python openapi/generate.py

bench: $(VENV)/.dev $(VENV)/.bench  ## Needs wrk, redis-server and node.
	$(BIN)/python -m benchmarks $(ARGS)

drill: $(VENV)/.dev  ## Faults under load. Needs nginx and redis-server.
	$(BIN)/python -m benchmarks.drill $(ARGS)

pins:  ## Move constraints.txt to the newest allowed versions, and check that each Python has wheels.
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python -m pip install --quiet uv
	$(RESOLVE) --python-version $(firstword $(PYTHONS)) --universal --upgrade \
		--no-header --no-annotate --output-file constraints.txt
	for python in $(PYTHONS); do \
		$(RESOLVE) --python-version $$python --constraints constraints.txt >/dev/null || exit; \
	done

$(BIN)/python:
	$(if $(TOO_OLD),$(error coinrow needs Python 3.11 or later, which $(PYTHON) is not. Name one, as in: make run PYTHON=python3.13))
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[$*]"
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
