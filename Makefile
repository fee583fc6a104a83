PYTHON ?= python3
BIN := .venv/bin
# The newest z3 has no wheel for some systems, and takes long to compile.
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --prefer-binary
LOWEST_DESIGN := --paper A1 --language de --essay-file docs/examples/essay.md --link example.org

.PHONY: poster test lint lowest bench gallery system clean

# ARGS go to the command: make poster ARGS="--paper A1"
poster: .venv/.poster
	$(BIN)/ttt-poster render $(ARGS)

test: .venv/.dev .venv/.node .venv/.powershell
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/.dev .venv/.node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	.venv/node_modules/.bin/biome ci --config-path=.ci/biome.json poster

# An essay, an SVG logo and a PDF logo, with every dependency at the lowest version that pyproject.toml allows.
lowest: .venv/.lowest
	.venv/lowest/bin/ttt-poster render $(LOWEST_DESIGN) --logo docs/examples/logo.svg -o .venv/lowest/svg-logo.pdf
	.venv/lowest/bin/ttt-poster render $(LOWEST_DESIGN) --logo .venv/lowest/svg-logo.pdf -o .venv/lowest/pdf-logo.pdf

bench: .venv/.bench
	$(BIN)/python -m tests.bench $(ARGS)

gallery: .venv/.dev
	$(BIN)/python -m docs.refresh

clean:
	rm -rf .venv output/*

$(BIN)/python:
	sh .ci/make-venv $(PYTHON) .venv

.venv/.poster: pyproject.toml | $(BIN)/python
	$(PIP) --editable .
	@if pkg-config --exists cairo 2>/dev/null; then $(PIP) pycairo || echo "pycairo did not build, so no PNG."; fi
	@touch $@

.venv/.dev: pyproject.toml | system $(BIN)/python
	$(PIP) --editable ".[png,dev]"
	@touch $@ .venv/.poster

.venv/.bench: .venv/.dev
	$(PIP) --editable ".[bench]"
	@touch $@

.venv/.lowest: pyproject.toml | $(BIN)/python
	rm -rf .venv/lowest
	sh .ci/make-venv $(PYTHON) .venv/lowest
	sed -n 's/^    "\([a-z0-9-]*\)>=\([0-9.]*\).*/\1==\2/p' pyproject.toml > .venv/lowest/versions.txt
	.venv/lowest/bin/python -m pip install --quiet --disable-pip-version-check -c .venv/lowest/versions.txt --editable .
	@touch $@

.venv/.node: Makefile | system $(BIN)/python
	npm install --silent --no-save --prefix .venv axe-core@4 @biomejs/biome@2.6.12
	@touch $@

# Debian has no PowerShell. Without it one test is skipped: that of a copied command in the real shell.
.venv/.powershell: | $(BIN)/python
	@if command -v micromamba >/dev/null; then micromamba create -qy -p $(CURDIR)/.venv/powershell -c conda-forge powershell; fi
	@touch $@

system:
	@sh .ci/install-system-packages
