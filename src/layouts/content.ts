// Reads content/ at build time. Whatever is missing fails the build.
import { getCollection, getEntry, type CollectionEntry } from 'astro:content';
import { readMaze } from '../formats';
import type { PresetName } from '../i18n/en/settings';
import { MESSAGES } from '../i18n/messages';
import { LOCALES, type Locale } from '../i18n/locales';
import type { FigureDefinition } from '../islands/definition';
import { highlightListing } from '../listings/highlight';
import { fileOf, programOf, type Program } from '../listings/programs';
import { LANGUAGES, type Listing } from '../listings/types';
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

function loadMaze(name: string): Maze {
  return readMaze(readContent(`mazes/${name}.maze`)).maze;
}

export function loadPresets(): Record<PresetName, Maze> {
  const names = Object.keys(MESSAGES.en.settings.presets);
  return Object.fromEntries(names.map((name) => [name, loadMaze(name)])) as Record<
    PresetName,
    Maze
  >;
}

export async function loadListing(program: Program): Promise<Listing> {
  const highlighted = LANGUAGES.map(async (language) => [
    language,
    await highlightListing(
      readContent(`listings/${language}/${fileOf(program, language)}`),
      language,
    ),
  ]);
  return Object.fromEntries(await Promise.all(highlighted)) as Listing;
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
  return {
    maze,
    options,
    panels,
    trace,
    step: opensAt ? firstStepWith(trace, opensAt.tag, opensAt.cell) : 0,
    listing: panels.includes('code') ? await loadListing(programOf(options)) : undefined,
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
