<!-- Arranges a figure's panels. On a narrow screen, all but the first two share one place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PANELS, type PanelName } from '../formats/panels';
  import type { Size } from '../maze';
  import { getView } from '../panels/view.svelte';
  import type { Layout } from './definition';

  interface Props {
    titles: Partial<Record<PanelName, string>>;
    size: Size;
    isRoomy: boolean;
    layout: Layout | undefined;
    tab: PanelName | undefined;
    children: Snippet<[PanelName]>;
  }

  let { titles, size, isRoomy, layout, tab = $bindable(), children }: Props = $props();
  const { panelTabs } = getView().messages;

  const ON_PAGE: PanelName[] = ['maze', 'work', 'code', 'list', 'paths', 'tree', 'array'];
  const tabs = $derived(
    PANELS.slice(layout === 'stacked' ? 1 : 2).filter((name) => name in titles),
  );
  const front = $derived(tabs.find((name) => name === tab) ?? tabs[0]);
  const hasCode = $derived('code' in titles);
</script>

<div
  style:--aspect={size.cols / size.rows}
  data-wide={hasCode || undefined}
  class={[
    'panels',
    layout,
    {
      roomy: isRoomy,
      broad: size.cols > 1.5 * size.rows,
      'with-code': hasCode,
      tabbed: tabs.length > 1,
      crowded: tabs.length > 2,
    },
  ]}
>
  {#each ON_PAGE.filter((name) => name in titles) as name (name)}
    {const isTab = $derived(tabs.includes(name))}
    <div class={[name, isTab && 'lower', isTab && name !== front && 'behind']}>
      {@render children(name)}
    </div>
  {/each}
  {#if tabs.length > 1}
    <div class="tabs segments" role="group" aria-label={panelTabs}>
      {#each tabs as name (name)}
        <button aria-pressed={name === front} onclick={() => (tab = name)}>{titles[name]}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .panels {
    --base: 17rem;
    /* A figure that is fitted to a window says how much more, or less, it has room for. */
    --height: max(min(var(--base), var(--least, 11rem)), var(--base) + var(--spare, 0px));
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem clamp(0.75rem, 2.4cqw, 1.75rem);
  }
  .roomy:has(.work) {
    --least: 15rem;
  }
  .roomy,
  .with-code {
    --base: 25.5rem;
  }
  .maze,
  .work,
  .code {
    min-width: 0;
    height: var(--height);
  }
  .maze {
    flex: 1 1 0;
  }
  .work {
    flex: 0 0 clamp(7.25rem, 35cqw, 15rem);
  }
  .list,
  .paths {
    flex: 1 0 100%;
    height: 6.6rem;
  }
  .paths {
    height: 3.75rem;
  }
  .tree,
  .array {
    flex: 1 1 55%;
    height: 13rem;
  }
  .array {
    flex: 0 0 max(21rem, 30%);
  }
  /* With nothing else beside the maze, the array stands there. */
  .maze + .array.lower {
    flex: 1 1 0;
    height: var(--height);
  }
  @container figure (width < 30rem) {
    .maze + .array.lower {
      flex-basis: 100%;
      height: 10.5rem;
    }
  }
  .tabs {
    display: none;
  }
  @container figure (width >= 56rem) {
    .with-code .work {
      flex-basis: clamp(13.5rem, 21cqw, 15rem);
    }
    .with-code .maze {
      flex-basis: clamp(25%, var(--aspect) * 25%, 34%);
    }
    /* Or the maze and its stack would stand far apart. */
    .panels:not(.with-code, .large) {
      justify-content: center;
    }
    :not(.with-code, .large) > .maze:has(+ .work) {
      max-width: calc(var(--height) * var(--aspect) + 4rem);
    }
    .code {
      flex: 1 1 35%;
    }
    .large {
      --base: clamp(25.5rem, 100vh - 23.5rem, 50rem);
    }
    .large.with-code .maze {
      flex-basis: min(var(--height) * var(--aspect), 45%);
    }
    .large .code {
      flex-basis: 30%;
    }
    .large.broad .code {
      flex-basis: 100%;
      order: 1;
      height: 16rem;
    }
    /* A large maze needs all of a projector. */
    :global([data-presented]) .large .code {
      display: none;
    }
    :global([data-presented]) :not(.large) > .maze:has(~ .code) {
      flex-basis: clamp(22%, var(--aspect) * 22%, 28%);
    }
    :global([data-presented]) .code {
      --code-size: clamp(0.6875rem, min(3.25cqw, 5cqh), 1rem);
    }
  }
  @container figure (width < 56rem) {
    .panels {
      --base: clamp(13.25rem, 40cqw, 20rem);
    }
    .roomy {
      --base: clamp(18.25rem, 55cqw, 24rem);
    }
    .stacked {
      --base: clamp(11rem, 100cqw / var(--aspect) + 1.5rem, 17.5rem);
    }
    .panels .lower {
      flex: 1 0 100%;
    }
    .code {
      height: 15rem;
    }
    .tabbed .lower {
      height: clamp(8.5rem, 30cqw, 14rem);
    }
    :global([data-presented]) :is(.tabbed .lower, .tree.lower) {
      height: 10.5rem;
    }
    /* An exercise on the code needs more of it in view. */
    :global(figure:has([data-reads-code])) .tabbed .lower {
      height: 17rem;
    }
    .behind {
      display: none;
    }
    /* Two tabs stand in for the lower panel's title; more need a row of their own. */
    .tabs {
      position: absolute;
      top: calc(var(--height) + 0.45rem);
      display: flex;
      max-width: 100%;
      overflow-x: auto;
    }
    .crowded .lower {
      margin-top: 1.6rem;
    }
    .tabbed:not(.crowded) .lower :global(.heading > b),
    .tabbed :global(.key) {
      visibility: hidden;
    }
  }
</style>
