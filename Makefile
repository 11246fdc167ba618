# Every target first sets up .venv if need be. Pass options on with ARGS, as in: make run ARGS="03 -p seeds 1,2,3"
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.installed

.PHONY: run test lab lint notebooks

run: $(READY)  ## execute the notebooks, and write them to runs/
	$(BIN)/sentiment-lab run $(ARGS)

test: $(READY)  ## unit tests, then every notebook and solution on the sample
	$(BIN)/pytest tests notebooks --nbval-lax --nbval-current-env $(ARGS)

lab: $(READY)  ## open JupyterLab
	$(BIN)/jupyter lab $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

notebooks: $(READY)  ## refresh the committed notebooks' outputs, figures/ and their records
	$(BIN)/sentiment-lab run --require-real --out runs/publish $(ARGS)
	$(BIN)/sentiment-lab run notebooks/solutions/*.ipynb --profile test --out runs/publish
	$(BIN)/python scripts/publish.py runs/publish

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -c constraints.txt -e ".[dev]"
	touch $@
