<script lang="ts">
  import type { Snapshot } from '../trace';
  import Entries from './Entries.svelte';
  import ListNode from './ListNode.svelte';
  import Panel from './Panel.svelte';
  import { getView } from './view.svelte';

  const { snapshot }: { snapshot: Snapshot } = $props();
  const words = getView().messages.linkedList;
  const { list } = $derived(snapshot);

  const SPACING = 0.28;
  /** The widths match the container queries below. */
  const SIZES = [
    { name: 'wide', from: 800, capacity: 11 },
    { name: 'medium', from: 560, capacity: 9 },
    { name: 'narrow', from: 0, capacity: 5 },
  ];
  let width = $state(0);
  // Until the width is known, every size is drawn and CSS shows the one that fits.
  const sizes = $derived(width ? SIZES.filter(({ from }) => width >= from).slice(0, 1) : SIZES);
</script>

{#snippet note()}
  <span>
    <span class="key" aria-hidden="true">prev ← · → next</span>
    {words.size(list.size)}
  </span>
{/snippet}

<Panel title={words.title} {note}>
  <div class="list" style:--gap-ratio={SPACING / (1 - SPACING)} bind:clientWidth={width}>
    {#if list.size === 0 && !list.justRemoved}<span class="empty">head = tail = NULL</span>{/if}
    {#each sizes as { name, capacity } (name)}
      <div class={['row', !width && name]}>
        <Entries label={words.title} structure={list} {capacity} grows="right" spacing={SPACING}>
          {#snippet children(node)}<ListNode {snapshot} {node} />{/snippet}
        </Entries>
      </div>
    {/each}
  </div>
</Panel>

<style>
  .list {
    display: grid;
    height: 100%;
  }
  .row,
  .empty {
    grid-area: 1 / 1;
    align-self: center;
    height: 2.25rem;
    margin: 0.35rem 0.4rem 0;
  }
  .empty,
  .key {
    align-content: center;
    color: var(--muted);
    font: var(--text-tiny) var(--mono);
  }
  .key {
    margin-right: 1rem;
  }
  @container panel (width < 50rem) {
    .wide {
      display: none;
    }
  }
  @container panel (width < 35rem) or (width >= 50rem) {
    .medium {
      display: none;
    }
  }
  @container panel (width >= 35rem) {
    .narrow {
      display: none;
    }
  }
</style>
