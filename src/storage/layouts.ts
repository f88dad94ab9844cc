// Named layouts. Each has a key of its own, so that two tabs never write over each other's.
import { keysOf, load, store } from './browser-store';

const PREFIX = 'clew.layout.';

export interface Layout {
  version: 1;
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The maze and its settings, as the fragment of a link. */
  link: string;
}

function isLayout(value: unknown): value is Layout {
  const { id, name, savedAt, link } = (value ?? {}) as Partial<Layout>;
  return [id, name, link].every((field) => typeof field === 'string') && Number.isFinite(savedAt);
}

/** Newest first. */
export function listLayouts(): Layout[] {
  return keysOf('localStorage')
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => load('localStorage', key))
    .filter(isLayout)
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function createLayout(name: string, link: string): Layout {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return { version: 1, id, name, savedAt: Date.now(), link };
}

/** Returns whether the browser kept it. */
export function keepLayout(layout: Layout): boolean {
  return store('localStorage', PREFIX + layout.id, layout);
}

export function deleteLayout({ id }: Layout): void {
  store('localStorage', PREFIX + id, undefined);
}
