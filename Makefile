# Every target first sets up .venv if need be. Pass options on with ARGS, as in: make run ARGS="03 -p seeds 1,2,3"
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.installed
# 09 and 10 show no records: they run a model, whose last digits depend on the CPU.
COMPARED := $(filter-out notebooks/09_% notebooks/10_%,$(sort $(wildcard notebooks/[0-9]*.ipynb)))
# A notebook's cells must stay together, so each worker takes whole files.
WORKERS ?= --numprocesses 2 --dist loadfile
DIAGRAMS := $(wildcard src/helpers/course/diagrams/*.dot)

.PHONY: run test lab book lint notebooks diagrams check-results

run: $(READY)  ## execute the notebooks, and write them to runs/
	$(BIN)/sentiment-lab run $(ARGS)

test: $(READY)  ## unit tests, and every notebook and solution on the sample
	$(BIN)/pytest tests notebooks $(WORKERS) --nbval-lax --nbval-current-env $(ARGS)

lab: $(READY)  ## open JupyterLab
	$(BIN)/jupyter lab $(ARGS)

book: $(READY)  ## the committed notebooks and the docs as one website, in runs/book
	$(BIN)/python scripts/book.py runs/book

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

notebooks: $(READY)  ## refresh the committed notebooks' outputs, figures/, their records and the docs' figures
	$(BIN)/sentiment-lab run --profile full --require-real --out runs/publish $(ARGS)
	$(BIN)/sentiment-lab run notebooks/solutions/*.ipynb --profile quick --out runs/publish
	$(BIN)/python scripts/publish.py runs/publish
	$(BIN)/python scripts/results.py

diagrams:  ## redraw the notebooks' diagrams, which needs Graphviz
	$(foreach file,$(DIAGRAMS),dot -Tpng -Gdpi=144 -Gpad=0.1 -Granksep=0.3 -Nshape=box -Nstyle=rounded,filled \
	  -Nfillcolor=white -Ncolor=gray40 -Nfontname="DejaVu Sans" -Nfontsize=11 -Nmargin=0.12,0.07 -Ecolor=gray40 \
	  -Efontname="DejaVu Sans" -Efontsize=10 -Earrowsize=0.7 $(file) -o $(file:.dot=.png) &&) true

check-results: $(READY)  ## redraw the notebooks from the records, and fail if a committed output differs
	$(BIN)/pytest $(COMPARED) $(WORKERS) --profile full --nbval --nbval-current-env --nbval-sanitize-with tests/nbval.cfg $(ARGS)

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14) and "Python 3.11 to 3.13 is needed: make PYTHON=python3.13")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -c constraints.txt -e ".[dev]"
	touch $@
