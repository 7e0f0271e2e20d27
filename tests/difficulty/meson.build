# For fit.py; see docs/difficulty.md.
executable('list-terms', 'list-terms.c', 'halves.c', dependencies: solver_private_dep)
