maze: detour
solver: all-paths
panels: [maze, work, paths, code]
opensAt: { tag: keep }
