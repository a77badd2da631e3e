website:
  sidebar:
    contents:
      - text: Overview
        href: index.ipynb
      - section: Tutorials
        contents: "9[0-4]_*.ipynb"
      - 95_results.ipynb
      - 96_limits.ipynb
      - 97_api.ipynb
      - section: Theory
        contents: "0[0-7]*.ipynb"
      - section: Topology
        contents: "1*.ipynb"
      - section: Regularisers
        contents: "2*.ipynb"
      - section: Training with fastai
        contents: "3*.ipynb"
      - section: Manifold learning
        contents: "4*.ipynb"
      - section: Diagnostics
        contents: "5*.ipynb"
      - section: Data and models
        contents: "6*.ipynb"
      - section: Experiments
        contents: "7*.ipynb"
      - section: Internals
        contents: "0[89]*.ipynb"
