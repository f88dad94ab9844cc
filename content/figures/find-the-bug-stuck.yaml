maze: find-the-bug-fork
solver: recursive
variant: not-restored
panels: [maze, work, list, code]
opensAt: { tag: no-path }
exercise: { kind: faulty-line }
