# `make book` gathers the pages and builds them with these settings.
INHERIT: src/helpers/course/templates/mkdocs.yml
strict: true
hooks: [scripts/book.py]
plugins:
  - search:
      separator: '[\s\-,.:;!?()\[\]"“”/]+'
      fields:
        title:
          boost: 5 # at the usual 1,000, a heading with one of two words beats a lesson with both
validation:
  links:
    not_found: warn
    anchors: warn
not_in_nav: /src/
nav: # the notebooks come after the first entry, in the parts that the inherited settings list
  - Home: README.md
  - For students:
      - docs/glossary.md
      - docs/projects.md
  - Manual:
      - docs/reviews.md
      - docs/report.md
      - docs/model.md
      - docs/commands.md
      - docs/results.md
      - benchmarks/README.md
      - docs/scaling.md
      - docs/teaching.md
      - docs/data.md
      - docs/records.md
      - docs/design.md
      - docs/contributing.md
      - CHANGELOG.md
