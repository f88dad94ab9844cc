<!-- The floor, the walls, and what the search has left on each cell. -->
<script lang="ts">
  import { number } from '../../i18n/numbers';
  import { bearing, cellName } from '../../maze';
  import type { CellRole, CellState, Snapshot } from '../../trace';
  import { gridPath, heading, linksOf, onCell, wallsPath } from './geometry';
  import { ARROW, CELL, FOOTPRINTS } from './glyphs';

  const { snapshot }: { snapshot: Snapshot } = $props();
  const { maze } = $derived(snapshot);
  const walls = $derived(wallsPath(maze));
  const grid = $derived(gridPath(maze));
  const touched = $derived(
    snapshot.cells().filter(({ role }) => role !== 'wall' && role !== 'open'),
  );
  const withRole = (...roles: CellRole[]): CellState[] =>
    touched.filter(({ role }) => roles.includes(role));
  const thread = $derived(linksOf(maze, withRole('thread', 'path'), 'previous'));
</script>

<rect class="floor" width={maze.cols * CELL} height={maze.rows * CELL} />
{#each touched as { cell, role } (cell)}
  <rect
    class="tint"
    data-cell={cellName(maze, cell)}
    data-tone={role}
    transform={onCell(maze, cell)}
    x={-CELL / 2}
    y={-CELL / 2}
    width={CELL}
    height={CELL}
  />
{/each}
<path class="grid" d={grid} />
<path class="walls" d={walls} />
<path class="trail" d={linksOf(maze, withRole('dead-end'), 'from')} />
<path class="parents" d={linksOf(maze, withRole('frontier', 'explored'), 'from')} />
<path class={['thread', { found: snapshot.hasPath }]} d={thread} />
{#if snapshot.hasPath}<path class="core" d={thread} />{/if}

{#each touched as { cell, role, from, direction, distance } (cell)}
  <g transform={onCell(maze, cell)} data-tone={role}>
    {#if role === 'dead-end' && distance === undefined}
      <circle class="blank" r="27" />
      <path class="solid" d={FOOTPRINTS} transform="rotate({heading(maze, from ?? cell, cell)})" />
    {:else if distance !== undefined}
      {#if role === 'frontier'}
        <rect class="badge" x="-25" y="-25" width="50" height="50" rx="8" transform="rotate(45)" />
      {:else}
        <circle class={role === 'explored' || role === 'dead-end' ? 'blank' : 'badge'} r="28" />
      {/if}
      <text class={{ long: number(distance).length > 2 }} dy="0.35em">{number(distance)}</text>
    {:else if direction !== undefined}
      <circle class="badge" r="20" />
      <path class="arrow" d={ARROW} transform="rotate({bearing(snapshot.directions[direction])})" />
    {:else}
      <circle class={role === 'marked' ? 'solid' : 'badge'} r="10" />
    {/if}
  </g>
{/each}

<style>
  .floor {
    fill: var(--floor);
  }
  .tint,
  .blank {
    fill: var(--tone-soft);
    transition: fill var(--motion);
  }
  .grid {
    stroke: var(--grid);
    vector-effect: non-scaling-stroke;
  }
  .walls {
    fill: var(--wall);
  }
  .trail,
  .parents,
  .thread,
  .core,
  .arrow {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .trail {
    stroke: var(--dead-end);
    stroke-width: 5;
    stroke-dasharray: 0.1 11;
  }
  .parents {
    stroke: var(--frontier);
    stroke-width: 4;
  }
  .thread {
    stroke: var(--thread);
    stroke-width: 11;
  }
  .found {
    stroke: var(--path);
    stroke-width: 17;
  }
  .core {
    stroke: var(--card);
    stroke-width: 4;
  }
  .solid {
    fill: var(--tone);
  }
  .badge {
    fill: var(--card);
    stroke: var(--tone);
    stroke-width: 4.5;
  }
  .arrow {
    stroke: var(--tone-strong);
    stroke-width: 4;
  }
  text {
    fill: var(--tone-strong);
    font: 600 36px var(--sans);
    text-anchor: middle;
  }
  .long {
    font-size: 25px;
  }
</style>
