maze: shortest-again
solver: all-paths
panels: [maze, work]
opensAt: { tag: return-done, cell: '1,2' }
exercise: { kind: next-cell }
