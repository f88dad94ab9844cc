import { createContext, type Snippet } from 'svelte';
import type { ExerciseMessages } from '../../i18n/en/exercise';
import { pairName } from '../../maze';
import { Player } from '../../player/player.svelte';
import type { Verdict } from '../../practice/verdict';
import { solve } from '../../solvers';
import type { Trace } from '../../trace';
import type { FigureDefinition } from '../definition';

/** A reader's go at an exercise. */
export class Attempt {
  readonly player: Player;
  definition: FigureDefinition;
  trace: Trace;
  verdict = $state.raw<Verdict>();
  /** Names the question, on its badge. */
  title = $state('');
  isSolved = $state(false);
  /** Stands where the feedback will, until there is an answer. */
  note = $state<{ text: string; isPraise: boolean }>();
  /** Where the question is one of several, the way to the next. */
  onward: Snippet | undefined;

  constructor(
    definition: FigureDefinition,
    readonly words: ExerciseMessages,
    private readonly onverdict: (verdict: Verdict) => void,
  ) {
    this.definition = $state.raw(definition);
    this.trace = $state.raw(solve(definition.maze, definition.options));
    this.player = new Player(this.trace.length, definition.step);
    this.title = words.title;
  }

  get isRight(): boolean {
    return this.verdict !== undefined && !this.verdict.mistake;
  }

  /** Clicks on the figure count as answers, until it is right or has been played on. */
  get isAsking(): boolean {
    return !this.isRight && this.player.step === this.definition.step;
  }

  named(cell: number | undefined): string {
    return cell === undefined ? '' : pairName(this.definition.maze, cell);
  }

  judge(verdict: Verdict): void {
    this.verdict = verdict;
    this.onverdict(verdict);
  }

  restart(): void {
    this.verdict = undefined;
    this.player.seek(this.definition.step);
  }

  /** Goes on to another question. Within one run, the knight is seen to move. */
  pose(definition: FigureDefinition): void {
    const isSameRun = definition.options === this.definition.options;
    [this.definition, this.verdict] = [definition, undefined];
    this.trace = solve(definition.maze, definition.options);
    this.player.load(this.trace.length, definition.step);
    this.player.isAnimated = isSameRun;
  }
}

export const [getAttempt, setAttempt] = createContext<Attempt>();
