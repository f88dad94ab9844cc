import type { AstroIntegration } from 'astro';
import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { close, createIndex } from 'pagefind';

/** Indexes the built pages for the search page, one index for each language. */
export const searchIndex: AstroIntegration = {
  name: 'search-index',
  hooks: {
    'astro:build:done': async ({ dir }) => {
      const { index, errors } = await createIndex({ excludeSelectors: ['thead'] });
      const added = await index?.addDirectory({ path: fileURLToPath(dir) });
      const outputPath = fileURLToPath(new URL('pagefind', dir));
      const written = await index?.writeFiles({ outputPath });
      await close();
      const faults = [errors, added?.errors ?? [], written?.errors ?? []].flat();
      if (faults.length > 0) throw new Error(faults.join('\n'));
      // The search page has its own interface, and every file here is downloaded for use offline.
      for (const unused of globSync('pagefind-{*ui,highlight}.*', { cwd: outputPath })) {
        rmSync(join(outputPath, unused));
      }
    },
  },
};
