<script lang="ts">
  import type { CodeLine } from '../listings/types';
  import type { Snapshot } from '../trace';
  import Panel from './Panel.svelte';
  import { getView } from './view.svelte';

  const { snapshot, lines }: { snapshot: Snapshot; lines: CodeLine[] } = $props();
  const words = getView().messages.code;

  const current = $derived(lines.findIndex(({ tags }) => tags.includes(snapshot.event.tag)));
  const waitingLine = $derived(lines.findIndex(({ tags }) => tags.includes('call')));
  const waiting = $derived(snapshot.calls.size - (snapshot.event.kind === 'return' ? 0 : 1));

  let height = $state(0);
  function keepCurrentInView(box: HTMLElement): void {
    const line = box.querySelectorAll('li')[current] as HTMLElement | undefined;
    if (!line || !height) return;
    const margin = line.offsetHeight;
    const least = line.offsetTop + 2 * margin - height;
    box.scrollTop = Math.max(least, Math.min(box.scrollTop, line.offsetTop - margin));
  }
</script>

<Panel title={words.title} note="C">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="code" tabindex="0" bind:clientHeight={height} {@attach keepCurrentInView}>
    <ol style:--lines={lines.length} data-tone={snapshot.hasPath ? 'path' : 'thread'}>
      {#each lines as { html }, index (index)}
        <li aria-current={index === current ? 'step' : undefined}>
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- highlighted at build time -->
          <code>{@html html}</code>
          {#if index === waitingLine && waiting > 0}
            <span class="waiting">{words.waiting(waiting)}</span>
          {/if}
        </li>
      {/each}
    </ol>
  </div>
</Panel>

<style>
  .code {
    position: relative;
    height: 100%;
    overflow: auto;
    scrollbar-width: thin;
  }
  ol {
    width: max-content;
    min-width: 100%;
    margin: 0;
    padding: 0;
    counter-reset: line;
    font: clamp(0.6875rem, 3.1cqw, 0.84rem) var(--mono);
    line-height: clamp(1.1rem, 100cqh / var(--lines) - 0.1px, 1.7rem);
  }
  li {
    display: flex;
    height: 1lh;
    border-left: 3px solid transparent;
    counter-increment: line;
  }
  li::before {
    content: counter(line);
    flex: none;
    width: 2.6ch;
    margin-right: 1.3ch;
    color: var(--muted);
    font-size: 0.85em;
    text-align: right;
  }
  li[aria-current] {
    border-color: var(--tone);
    background: var(--tone-soft);
    scroll-initial-target: nearest;
  }
  code {
    font: inherit;
    white-space: pre;
  }
  code :global(.keyword) {
    color: var(--code-token-keyword);
  }
  code :global(.constant) {
    color: var(--code-token-constant);
  }
  code :global(.comment) {
    color: var(--code-token-comment);
  }
  .waiting {
    margin-left: auto;
    padding: 0 0.3rem 0 0.5rem;
    color: var(--tone-strong);
    font-family: var(--sans);
    font-size: 0.95em;
    white-space: nowrap;
  }
</style>
