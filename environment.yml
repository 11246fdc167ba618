# conda supplies Python, and pip the rest, so that pyproject.toml stays the one list of dependencies.
name: sentiment-lab
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - -c constraints.txt
      - -e .[dev]
