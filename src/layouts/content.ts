// Reads content/ at build time. Whatever is missing fails the build.
import { getCollection, getEntry, type CollectionEntry } from 'astro:content';
import { readMaze } from '../formats';
import { LOCALES, type Locale } from '../i18n/locales';
import type { FigureDefinition } from '../islands/definition';
import { highlightListing } from '../listings/highlight';
import { cellName, type Maze } from '../maze';
import { solve } from '../solvers';
import type { Trace } from '../trace';

const FILES = import.meta.glob<string>('/content/{mazes,listings}/**/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function readContent(path: string): string {
  const text = FILES[`/content/${path}`] as string | undefined;
  if (text === undefined) throw new Error(`content/${path} is missing.`);
  return text;
}

export function loadMaze(name: string): Maze {
  return readMaze(readContent(`mazes/${name}.maze`)).maze;
}

function firstStepWith(trace: Trace, tag: string, cell: string | undefined): number {
  for (let step = 0; step < trace.length; step++) {
    const event = trace.event(step);
    if (event.tag === tag && (!cell || cell === cellName(trace.maze, event.cell))) return step;
  }
  throw new Error(`The run has no "${tag}" event${cell ? ` on ${cell}` : ''}.`);
}

export async function loadFigure(
  id: string,
): Promise<Omit<FigureDefinition, 'label'> & { trace: Trace }> {
  const entry = await getEntry('figures', id);
  if (!entry) throw new Error(`content/figures/${id}.yaml is missing.`);
  const { maze: mazeName, panels, opensAt, ...options } = entry.data;
  const maze = loadMaze(mazeName);
  const trace = solve(maze, options);
  const listing = readContent(`listings/c/${options.solver}.c`);
  return {
    maze,
    options,
    panels,
    trace,
    step: opensAt ? firstStepWith(trace, opensAt.tag, opensAt.cell) : 0,
    code: panels.includes('code') ? await highlightListing(listing) : [],
  };
}

export type Lesson = CollectionEntry<'lessons'> & { slug: string };

export async function loadLessons(locale: Locale): Promise<Lesson[]> {
  const all = await getCollection('lessons');
  const slugs = new Set(all.map(({ id }) => id.split('/')[1]));
  return [...slugs].map((slug) => {
    const lesson = all.find(({ id }) => id === `${locale}/${slug}`);
    if (!lesson) throw new Error(`The lesson "${slug}" must exist in ${LOCALES.join(' and ')}.`);
    return { ...lesson, slug };
  });
}
