<!-- Outlines the cells that the reader has chosen, numbered if their order matters. -->
<script lang="ts">
  import { onCell } from '../../panels/maze/geometry';
  import { getAttempt } from './attempt.svelte';

  const { cells, isNumbered = false }: { cells: (number | undefined)[]; isNumbered?: boolean } =
    $props();
  const attempt = getAttempt();
  const tone = $derived(attempt.verdict ? (attempt.isRight ? 'path' : 'refused') : 'exit');
</script>

{#each cells as cell, place (place)}
  {#if cell !== undefined}
    <g transform={onCell(attempt.definition.maze, cell)} data-tone={tone}>
      <rect x="-45" y="-45" width="90" height="90" rx="10" />
      {#if isNumbered}<text x="-38" y="38">{place + 1}</text>{/if}
    </g>
  {/if}
{/each}

<style>
  rect {
    fill: none;
    stroke: var(--tone);
    stroke-width: 7;
  }
  text {
    fill: var(--tone-strong);
    font: 700 32px var(--sans);
  }
</style>
