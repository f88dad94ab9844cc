/**
 * What every figure needs goes in one file, which gzips 3 kB smaller than the bundler's own many.
 * A group takes whatever its modules import, unless one of higher priority has it.
 */
export const CHUNKS = {
  codeSplitting: {
    groups: [
      { name: 'preferences', test: /storage[\\/]preferences/, priority: 2 },
      {
        name: 'svelte',
        test: /node_modules[\\/]svelte[\\/]|@astrojs[\\/]svelte[\\/]dist[\\/]client|preload-helper/,
        priority: 1,
      },
      { name: 'figure', test: /islands[\\/]Figure\.svelte$/ },
    ],
  },
};
