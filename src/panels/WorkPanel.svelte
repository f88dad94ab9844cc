<!-- Whichever structure holds the search's unfinished work. -->
<script lang="ts">
  import type { Snapshot } from '../trace';
  import type OpenSetPanel from './OpenSetPanel.svelte';
  import QueuePanel from './QueuePanel.svelte';
  import StackPanel from './StackPanel.svelte';

  interface Props {
    snapshot: Snapshot;
    capacity: number;
    /** Few figures need it, so it is handed in and not imported. */
    OpenSet: typeof OpenSetPanel | undefined;
    onselect?: (frame: number) => void;
  }

  const { snapshot, capacity, OpenSet, onselect }: Props = $props();
  const { work } = $derived(snapshot.traits);
</script>

{#if work === 'queue'}
  <QueuePanel {snapshot} {capacity} />
{:else if work === 'open-set'}
  <OpenSet {snapshot} {capacity} />
{:else}
  <StackPanel {snapshot} of={work} {capacity} onselect={work === 'calls' ? onselect : undefined} />
{/if}
