# `make book` gathers the pages and builds them with these settings.
INHERIT: src/helpers/course/templates/mkdocs.yml
strict: true
plugins: [search]
validation:
  links:
    not_found: warn
    anchors: warn
not_in_nav: /src/
nav:
  - Home: README.md
  - Aspects:
      - notebooks/01_dataset_analysis.md
      - notebooks/02_baseline_failure.md
      - notebooks/03_adaptive_reweighting.md
  - Tweets:
      - notebooks/04_svm_features.md
      - notebooks/05_fine_tuning.md
      - notebooks/06_prompt_tuning.md
      - notebooks/07_error_analysis.md
  - Our models:
      - notebooks/08_one_pass_model.md
      - notebooks/13_opinions.md
      - notebooks/09_your_reviews.md
      - notebooks/10_audit_a_model.md
  - Taking stock:
      - notebooks/11_speed.md
      - notebooks/12_scoreboard.md
  - For students:
      - docs/glossary.md
      - docs/projects.md
      - Solutions:
          - notebooks/solutions/01_dataset_analysis.md
          - notebooks/solutions/02_baseline_failure.md
          - notebooks/solutions/03_adaptive_reweighting.md
          - notebooks/solutions/04_svm_features.md
          - notebooks/solutions/05_fine_tuning.md
          - notebooks/solutions/06_prompt_tuning.md
          - notebooks/solutions/07_error_analysis.md
          - notebooks/solutions/08_one_pass_model.md
          - notebooks/solutions/09_your_reviews.md
          - notebooks/solutions/10_audit_a_model.md
          - notebooks/solutions/11_speed.md
          - notebooks/solutions/12_scoreboard.md
          - notebooks/solutions/13_opinions.md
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
