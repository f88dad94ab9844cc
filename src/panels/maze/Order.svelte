<script lang="ts">
  import type { Direction } from '../../maze';
  import Arrow from '../Arrow.svelte';
  import { getView } from '../view.svelte';

  const { directions }: { directions: readonly Direction[] } = $props();
  const { order } = getView().messages.maze;
</script>

<span class="order">
  <span>{order}</span>
  {#each directions as direction (direction)}<Arrow {direction} />{/each}
</span>

<style>
  .order {
    display: flex;
    align-items: center;
    min-width: 0;
    margin-right: auto;
    overflow: hidden;
  }
  .order span {
    margin-inline: 0.4em 0.3em;
  }
</style>
