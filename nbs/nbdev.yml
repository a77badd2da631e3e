project:
  output-dir: _docs

website:
  title: "phreg_nb"
  site-url: "/"
  description: "Persistent-homology regularisation and manifold learning for regression"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
