maze: shortest-lure
solver: recursive
panels: [maze]
exercise: { kind: build, measure: detour, atLeast: 2 }
