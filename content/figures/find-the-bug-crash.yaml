maze: find-the-bug-fork
solver: recursive
variant: no-mark
panels: [maze, work, code]
opensAt: { tag: call, cell: '0,3', nth: 3 }
exercise: { kind: faulty-line }
