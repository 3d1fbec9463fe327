# Every target does its own set-up: all that a machine needs beforehand is Python 3.11 or newer.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: all test lint bench conformance installs pictures wheel lock setup setup-tests

all: setup
	$(BIN)/publisher build

# The tests start many processes, which would each compile the source where Python is told to keep no bytecode.
test: lint
	$(BIN)/python -m compileall -q publisher
	$(BIN)/pytest -n auto --dist worksteal -q

lint: setup-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python benchmarks/run.py

conformance: installs
	$(BIN)/publisher build --edition screen --edition home --edition press
	$(BIN)/python scripts/conformance.py build

installs: setup
	$(BIN)/python scripts/installs.py

pictures: all
	$(BIN)/python scripts/pictures.py

wheel: setup
	$(BIN)/hatchling build -t wheel

# Pins the newest versions that pyproject.toml allows.
lock:
	$(PYTHON) scripts/set_up.py --lock

setup:
	@$(PYTHON) scripts/set_up.py

setup-tests:
	@$(PYTHON) scripts/set_up.py --tests
