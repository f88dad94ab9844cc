<script lang="ts">
  import { bearing, type Direction } from '../maze';
  import { ARROW } from './maze/glyphs';
  import { getView } from './view.svelte';

  const { direction }: { direction: Direction } = $props();
  const { directions } = getView().messages;
</script>

<svg viewBox="-14 -14 28 28" role="img" aria-label={directions[direction]}>
  <path d={ARROW} transform="rotate({bearing(direction)})" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.05em;
    height: 1.05em;
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
