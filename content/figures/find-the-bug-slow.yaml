maze: breadth-first-field
solver: bfs
variant: mark-on-dequeue
panels: [maze, work, code]
opensAt: { tag: enqueue, cell: '2,1', nth: 3 }
exercise: { kind: faulty-line }
