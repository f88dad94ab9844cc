maze: find-the-bug-fork
solver: recursive
variant: tail-kept
panels: [maze, work, list, code]
opensAt: { tag: found }
exercise: { kind: faulty-line }
