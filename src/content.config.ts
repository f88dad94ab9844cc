import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';
import { PANELS } from './islands/definition';
import { COMPASS, CORNER_RULES, DEFAULT_DIRECTIONS } from './maze';
import { SOLVER_IDS, VARIANT_IDS } from './solvers';

const lessons = defineCollection({
  loader: glob({ base: './content/lessons', pattern: '*/*.mdx' }),
  schema: z.strictObject({
    title: z.string(),
    description: z.string(),
    minutes: z.number(),
  }),
});

const figures = defineCollection({
  loader: glob({ base: './content/figures', pattern: '*.yaml' }),
  schema: z.strictObject({
    maze: z.string(),
    solver: z.enum(SOLVER_IDS),
    variant: z.enum(VARIANT_IDS).optional(),
    directions: z.array(z.enum(COMPASS)).default([...DEFAULT_DIRECTIONS]),
    corners: z.enum(CORNER_RULES).default('squeeze'),
    panels: z.array(z.enum(PANELS)).nonempty(),
    /** The first event with this tag, and on this cell if one is given. */
    opensAt: z.strictObject({ tag: z.string(), cell: z.string().optional() }).optional(),
  }),
});

export const collections = { lessons, figures };
