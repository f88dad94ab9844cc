import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { close, createIndex } from 'pagefind';

/** Indexes the built pages for the search page, one index for each language. */
export const searchIndex: AstroIntegration = {
  name: 'search-index',
  hooks: {
    'astro:build:done': async ({ dir }) => {
      const { index, errors } = await createIndex();
      const added = await index?.addDirectory({ path: fileURLToPath(dir) });
      const written = await index?.writeFiles({
        outputPath: fileURLToPath(new URL('pagefind', dir)),
      });
      await close();
      const faults = [errors, added?.errors ?? [], written?.errors ?? []].flat();
      if (faults.length > 0) throw new Error(faults.join('\n'));
    },
  },
};
