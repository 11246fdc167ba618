# How a run's pages are built. The book's mkdocs.yml inherits these settings.
site_name: Sentiment Lab
use_directory_urls: false # so that pages open from disk
plugins: [] # search needs a web server
exclude_docs: |
  *.map
  /sitemap.xml
  /assets/javascripts/lunr/
theme:
  name: material
  font: false # so that a reader's browser asks no other site for anything
  palette:
    primary: teal
  features: [navigation.sections, navigation.footer, toc.integrate, search.highlight, content.code.copy]
extra_css: [assets/pages.css]
extra_javascript: [assets/pages.js]
nav: # pages.py puts the notebooks after the first entry
  - Your run: index.md
extra:
  parts:
    Aspects: [01_dataset_analysis, 02_baseline_failure, 03_adaptive_reweighting]
    Tweets: [04_svm_features, 05_fine_tuning, 06_prompt_tuning, 07_error_analysis]
    Our models: [08_one_pass_model, 13_opinions, 09_your_reviews, 10_audit_a_model]
    Taking stock: [11_speed, 12_scoreboard]
  status:
    project: You have not run this one
markdown_extensions: # not attr_list, with which a quoted text could give its paragraph a script
  - md_in_html
  - pymdownx.superfences
  - toc:
      permalink: true
validation:
  links:
    not_found: ignore # a notebook may link to any file beside it
    absolute_links: relative_to_docs
