<script lang="ts">
  import { untrack } from 'svelte';
  import type { Locale } from '../i18n/locales';
  import { MESSAGES } from '../i18n/messages';
  import { DEFAULT_DIRECTIONS, type Maze } from '../maze';
  import { toneOf } from '../panels/series';
  import { setView, View } from '../panels/view.svelte';
  import { stepAtTick, tickCount } from '../player/clock';
  import { Player } from '../player/player.svelte';
  import { solve } from '../solvers';
  import type { Outcome } from '../trace';
  import Lane from './Lane.svelte';
  import Stage from './Stage.svelte';

  const props: { locale: Locale; maze: Maze } = $props();
  const { locale, maze } = untrack(() => ({ ...props }));
  const { figure, compare: words } = MESSAGES[locale];

  const lanes = (['recursive', 'stack', 'bfs'] as const).map((solver) => ({
    name: words.solvers[solver],
    trace: solve(maze, { solver, directions: DEFAULT_DIRECTIONS }),
  }));
  const player = new Player(tickCount(lanes.map(({ trace }) => trace)));
  setView(new View(figure, () => player.isAnimated));
  const series = lanes.map(({ trace }) => ({
    tone: toneOf(trace.work),
    valueAt: (tick: number) =>
      tick > trace.entries.length ? 0 : trace.at(stepAtTick(trace, tick)).work.size,
  }));

  function statusOf(outcome: Outcome | undefined): string {
    if (!outcome) return words.searching;
    if (outcome.status === 'found') return words.moves(outcome.path.length - 1);
    return outcome.status === 'stopped' ? words.stopped : words.noPath;
  }

  const sentence = $derived(
    player.step < player.last
      ? words.clock
      : figure.list(lanes.map(({ name, trace }) => words.result(name, statusOf(trace.outcome)))),
  );
</script>

<Stage label={words.label} {player} {sentence} {series} caption={words.chart} isTall>
  <div class="lanes">
    {#each lanes as { name, trace } (name)}
      {const snapshot = $derived(trace.at(stepAtTick(trace, player.step)))}
      <Lane {name} {snapshot} work={trace.work} status={statusOf(snapshot.outcome)} {words} />
    {/each}
  </div>
</Stage>

<style>
  .lanes {
    display: grid;
    gap: 0.9rem 2.25rem;
  }
  @container figure (width >= 46rem) {
    .lanes {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }
  }
</style>
