PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses 3 --dist worksteal

.PHONY: run test sweep lint benchmarks requirements

run: .venv/app
	$(BIN)/chalkproof serve

test: .venv/dev
	$(PYTEST) -m "not sweep" $(TESTS)

sweep: .venv/dev
	$(PYTEST) -m sweep

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

benchmarks: .venv/dev
	$(BIN)/python -m benchmarks $(ONLY)

requirements: .venv/dev
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt

.venv/app: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -r requirements.txt -e .
	touch $@

.venv/dev: .venv/app
	$(BIN)/uv pip install --quiet --python $(BIN)/python -r requirements.txt -e '.[dev]'
	touch $@
