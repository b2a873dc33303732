PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable
PYTEST := $(BIN)/pytest -q --numprocesses 3 --dist worksteal

# pip compiles nothing here, so each process that a test starts would compile the libraries anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test soak lint lint-page

run: .venv/.run
	$(BIN)/cardclub run

test: .venv/.dev
	$(PYTEST) -m 'not soak'

soak: .venv/.dev
	$(PYTEST) -m soak

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: node_modules/.package-lock.json
	npm run --silent lint
	npm test --silent

node_modules/.package-lock.json: package-lock.json
	npm ci --silent

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	touch $@ .venv/.run
