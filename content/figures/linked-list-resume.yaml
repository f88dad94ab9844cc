maze: linked-list-cross
solver: recursive
variant: shared-position
panels: [maze, work, list]
opensAt: { tag: exit-test, cell: '1,4' }
exercise: { kind: next-cell }
