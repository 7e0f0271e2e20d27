# A game that takes the engine as a subproject. test-library.py copies it with portal.c, and links
# the sources into subprojects/sokenban.
project('game', 'c')

sokenban = dependency('sokenban-1', fallback: 'sokenban')
executable('portal', 'portal.c', dependencies: sokenban)
