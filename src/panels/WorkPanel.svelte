<!-- Whichever structure holds the search's unfinished work. -->
<script lang="ts">
  import type { Snapshot, WorkStructure } from '../trace';
  import QueuePanel from './QueuePanel.svelte';
  import StackPanel from './StackPanel.svelte';

  interface Props {
    snapshot: Snapshot;
    work: WorkStructure;
    capacity: number;
  }

  const { snapshot, work, capacity }: Props = $props();
</script>

{#if work === 'queue'}
  <QueuePanel {snapshot} {capacity} />
{:else}
  <StackPanel {snapshot} of={work} {capacity} />
{/if}
