<script lang="ts">
  import { scaleLinear, type ScaleLinear } from 'd3-scale';
  import { cellAt, cellName, moved, positionOf, type Direction } from '../../maze';
  import type { Snapshot } from '../../trace';
  import Arrow from '../Arrow.svelte';
  import Panel from '../Panel.svelte';
  import { getView } from '../view.svelte';
  import Cells from './Cells.svelte';
  import { CELL } from './glyphs';
  import Pieces from './Pieces.svelte';
  import Probe from './Probe.svelte';

  interface Props {
    snapshot: Snapshot;
    /** A cell was clicked, or Enter was pressed on it. */
    onpick?: (cell: number, withShift: boolean) => void;
  }

  const { snapshot, onpick }: Props = $props();
  const view = getView();
  const { maze: words, list } = view.messages;
  const KEYS: Partial<Record<string, Direction>> = {
    ArrowUp: 'N',
    ArrowRight: 'E',
    ArrowDown: 'S',
    ArrowLeft: 'W',
  };

  const { maze, event, directions } = $derived(snapshot);
  const x = $derived(scaleLinear([0, maze.cols], [0, 100]));
  const y = $derived(scaleLinear([0, maze.rows], [0, 100]));

  function labelsOf(scale: ScaleLinear<number, number>): number[] {
    const [, count] = scale.domain();
    const wanted = Math.ceil((10 * count) / Math.max(maze.rows, maze.cols));
    return scale.ticks(wanted).filter((tick) => Number.isInteger(tick) && tick < count);
  }

  /** Set while the reader walks the cells by keyboard. After a click, arrow keys still step. */
  let cursor = $state<number>();

  function moveCursor(cell: number | undefined): void {
    view.pointed = cursor = cell;
  }

  function describe(cell: number): string {
    const facts = [
      words.roles[snapshot.cell(cell).role],
      cell === maze.entrance && words.entrance,
      cell === maze.exit && words.exit,
      cell === snapshot.here && words.knight,
    ];
    return `(${cellName(maze, cell)}) ${list(facts.filter((fact) => fact !== false))}`;
  }

  function onkeydown(press: KeyboardEvent): void {
    if (cursor !== undefined && press.key === 'Enter') onpick?.(cursor, press.shiftKey);
    const direction = KEYS[press.key];
    if (cursor === undefined || !direction) return;
    press.preventDefault();
    moveCursor(cellAt(maze, moved(positionOf(maze, cursor), direction)) ?? cursor);
  }

  function point({
    clientX,
    clientY,
    currentTarget,
  }: PointerEvent & { currentTarget: Element }): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    view.pointed = cellAt(maze, {
      row: Math.floor(y.invert((100 * (clientY - top)) / height)),
      col: Math.floor(x.invert((100 * (clientX - left)) / width)),
    });
  }
</script>

{#snippet order()}
  <span class="order">
    <span>{words.order}</span>
    {#each directions as direction (direction)}<Arrow {direction} />{/each}
  </span>
{/snippet}

<Panel title={words.title} note={order}>
  <div class="frame">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <div
      class={['board', onpick && 'pickable']}
      style:--rows={maze.rows}
      style:--cols={maze.cols}
      role="application"
      tabindex="0"
      aria-label={words.summary(maze.rows, maze.cols)}
      onfocus={({ currentTarget }) => {
        if (currentTarget.matches(':focus-visible')) moveCursor(snapshot.here ?? maze.entrance);
      }}
      onblur={() => cursor !== undefined && moveCursor(undefined)}
      {onkeydown}
      onclick={({ shiftKey }) => view.pointed !== undefined && onpick?.(view.pointed, shiftKey)}
      onpointerdown={point}
      onpointermove={point}
      onpointerleave={view.leave}
    >
      <svg class="labels" aria-hidden="true">
        {#each labelsOf(x) as col (col)}<text x="{x(col + 0.5)}%" y="-9">{col}</text>{/each}
        {#each labelsOf(y) as row (row)}
          <text class="row" x="-9" y="{y(row + 0.5)}%" dy="0.35em">{row}</text>
        {/each}
      </svg>
      <svg viewBox="0 0 {maze.cols * CELL} {maze.rows * CELL}" aria-hidden="true">
        <Cells {snapshot} />
        <Pieces {snapshot} />
      </svg>
      {#if event.kind === 'probe'}
        <Probe
          from={positionOf(maze, event.cell)}
          direction={directions[event.direction]}
          verdict={event.verdict}
          {x}
          {y}
        />
      {/if}
      <span class="unseen" aria-live="polite">{cursor === undefined ? '' : describe(cursor)}</span>
    </div>
  </div>
</Panel>

<style>
  .order {
    display: flex;
    align-items: center;
    margin-right: auto;
  }
  .order span {
    margin-inline: 0.4em 0.3em;
  }
  .frame {
    --room: var(--label-room, 21px);
    display: grid;
    place-content: end center;
    height: 100%;
    padding: var(--room) 4px 4px var(--room);
  }
  .board {
    --cell: min(
      (100cqw - var(--room) - 4px) / var(--cols),
      (100cqh - var(--room) - 4px) / var(--rows),
      5.5rem
    );
    position: relative;
    width: calc(var(--cell) * var(--cols));
    height: calc(var(--cell) * var(--rows));
    border-radius: 1px;
    background: var(--wall);
    box-shadow:
      0 0 0 3px var(--wall),
      0 0 0 4px var(--edge);
    outline-offset: 5px;
    user-select: none;
  }
  .pickable {
    cursor: pointer;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .labels {
    overflow: visible;
    fill: var(--muted);
    font: 0.72rem var(--mono);
    text-anchor: middle;
  }
  .row {
    text-anchor: end;
  }
</style>
