maze: find-the-bug-fork
solver: recursive
variant: result-ignored
panels: [maze, work, code]
opensAt: { tag: no-path }
exercise: { kind: faulty-line }
