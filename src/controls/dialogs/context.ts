import { createContext } from 'svelte';
import type { Link } from '../../formats/link';
import type { Messages } from '../../i18n/messages';
import type { Workbench } from '../../player/workbench.svelte';

/** What the playground gives its toolbar and dialogs. */
export interface Desk {
  bench: Workbench;
  messages: Messages;
  /** Replaces the maze, closes the dialog, and says how to undo it. */
  open(setup: Pick<Link, 'maze'> & Partial<Link>): void;
  close(): void;
}

export const [getDesk, setDesk] = createContext<Desk>();
