import { createContext, onMount } from 'svelte';
import type { ExerciseMessages } from '../../i18n/en/exercise';
import { cellName } from '../../maze';
import { Player } from '../../player/player.svelte';
import type { Verdict } from '../../practice/verdict';
import { solve } from '../../solvers';
import { loadSolved, saveSolved } from '../../storage/progress';
import type { Trace } from '../../trace';
import type { FigureDefinition } from '../definition';

/** A reader's go at one exercise. Make one while its component is being set up. */
export class Attempt {
  readonly player: Player;
  trace: Trace;
  verdict = $state.raw<Verdict>();
  /** Now, or on an earlier visit. */
  isSolved = $state(false);

  constructor(
    readonly definition: FigureDefinition,
    readonly words: ExerciseMessages,
  ) {
    this.trace = $state.raw(solve(definition.maze, definition.options));
    this.player = new Player(this.trace.length, definition.step);
    onMount(() => void (this.isSolved = loadSolved().includes(definition.id)));
  }

  get isRight(): boolean {
    return this.verdict !== undefined && !this.verdict.mistake;
  }

  /** Clicks on the figure count as answers, until it is right or has been played on. */
  get isAsking(): boolean {
    return !this.isRight && this.player.step === this.definition.step;
  }

  named(cell: number | undefined): string {
    return cell === undefined ? '' : `(${cellName(this.definition.maze, cell)})`;
  }

  judge(verdict: Verdict): void {
    this.verdict = verdict;
    if (verdict.mistake) return;
    this.isSolved = true;
    saveSolved([...loadSolved(), this.definition.id]);
  }

  restart(): void {
    this.verdict = undefined;
    this.player.seek(this.definition.step);
  }
}

export const [getAttempt, setAttempt] = createContext<Attempt>();
