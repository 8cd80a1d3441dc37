PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test lint openapi bench drill pins

run: .venv/.run  ## Start the service. Pass flags as ARGS="--port 9000".
	$(BIN)/coinrow serve $(ARGS)

test: .venv/.dev
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

openapi: .venv/.run  ## Write the schema again after changing a route.
	$(BIN)/python openapi/generate.py

bench: .venv/.dev .venv/.bench  ## Needs wrk and redis-server.
	$(BIN)/python -m benchmarks $(ARGS)

drill: .venv/.dev  ## Faults under load. Needs nginx and redis-server.
	$(BIN)/python -m benchmarks.drill $(ARGS)

pins:  ## Move constraints.txt to the newest versions that pyproject.toml allows.
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python -m pip install --quiet ".[dev,bench]"
	build/pins/bin/python -m pip freeze --exclude coinrow > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[$*]"
	@touch $@
