<!-- Whichever structure holds the search's unfinished work. -->
<script lang="ts">
  import type { Snapshot } from '../trace';
  import OpenSetPanel from './OpenSetPanel.svelte';
  import QueuePanel from './QueuePanel.svelte';
  import StackPanel from './StackPanel.svelte';

  interface Props {
    snapshot: Snapshot;
    capacity: number;
    onselect?: (frame: number) => void;
  }

  const { snapshot, capacity, onselect }: Props = $props();
  const { work } = $derived(snapshot.traits);
</script>

{#if work === 'queue'}
  <QueuePanel {snapshot} {capacity} />
{:else if work === 'open-set'}
  <OpenSetPanel {snapshot} {capacity} />
{:else}
  <StackPanel {snapshot} of={work} {capacity} onselect={work === 'calls' ? onselect : undefined} />
{/if}
