import type { CodeLine } from '../listings/types';
import type { Maze } from '../maze';
import type { SolveOptions } from '../solvers';

/** `work` is the solver's call stack, stack or queue. */
export const PANELS = ['maze', 'work', 'list', 'code'] as const;
export type PanelName = (typeof PANELS)[number];

/** What a page hands to a figure: never a trace, only the means to record one. */
export interface FigureDefinition {
  label: string;
  maze: Maze;
  options: SolveOptions;
  panels: PanelName[];
  /** The step on which it opens. */
  step: number;
  /** Empty without a code panel. */
  code: CodeLine[];
}
