maze: linked-list-cross
solver: recursive
variant: tail-kept
panels: [maze, work, list, code]
exercise: { kind: faulty-line }
