maze: detour
solver: stack-shortest
panels: [maze, work, paths]
opensAt: { tag: keep }
