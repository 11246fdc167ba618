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
markdown_extensions: # not attr_list, with which a quoted text could give its paragraph a script
  - md_in_html
  - pymdownx.superfences
  - toc:
      permalink: true
validation:
  links:
    not_found: ignore # a notebook may link to any file beside it
