<!-- The call stack or the explicit stack: the same thing, kept by the language or by the program. -->
<script lang="ts">
  import { cellName } from '../maze';
  import type { Snapshot } from '../trace';
  import Arrow from './Arrow.svelte';
  import Card from './Card.svelte';
  import Entries from './Entries.svelte';
  import Panel from './Panel.svelte';
  import { getView } from './view.svelte';

  interface Props {
    snapshot: Snapshot;
    of: 'calls' | 'stack';
    capacity: number;
  }

  const { snapshot, of, capacity }: Props = $props();
  const { messages } = getView();
  const structure = $derived(snapshot[of]);
  const { title, size } = $derived(messages[of]);
  const tone = $derived(snapshot.hasPath ? 'path' : 'thread');
</script>

<Panel {title} note={size(structure.size)}>
  <div class="stack">
    {#if structure.size === 0 && !structure.justRemoved}
      <span class="empty">{messages.empty}</span>
    {/if}
    <Entries label={title} {structure} {capacity} grows="up" spacing={0.1}>
      {#snippet children({ entry, isNewest, isRemoved })}
        <Card
          tone={isRemoved && !entry.value ? 'dead-end' : tone}
          isActive={snapshot.event.kind === 'return' ? isRemoved : isNewest}
          {isRemoved}
        >
          <span class="name">
            {#if of === 'calls'}<span class="spare">search</span>{/if}({cellName(
              snapshot.maze,
              entry.cell,
            )})
          </span>
          {#if isRemoved && of === 'calls'}
            <span>
              <span class="spare word">{messages.calls.returned}</span> <b>{entry.value}</b>
            </span>
          {:else if isRemoved}
            <span class="word">{messages.stack.popped}</span>
          {:else if entry.direction !== undefined}
            <span>
              i = {entry.direction}
              <Arrow direction={snapshot.directions[entry.direction]} />
            </span>
          {/if}
        </Card>
      {/snippet}
    </Entries>
  </div>
</Panel>

<style>
  .stack {
    position: relative;
    height: 100%;
    padding-bottom: 3px;
    border-bottom: 3px solid var(--edge);
  }
  .stack .name {
    gap: 0;
  }
  .word {
    font-family: var(--sans);
  }
  .empty {
    position: absolute;
    inset: auto 0 0.4rem;
    color: var(--muted);
    font-size: var(--text-small);
    text-align: center;
  }
</style>
