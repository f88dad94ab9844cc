<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { untrack } from 'svelte';
  import type { FigureMessages } from '../i18n/en/figure';
  import { narrate } from '../i18n/narrate';
  import CodePanel from '../panels/CodePanel.svelte';
  import ListPanel from '../panels/ListPanel.svelte';
  import MazePanel from '../panels/maze/MazePanel.svelte';
  import { toneOf } from '../panels/series';
  import { setView, View } from '../panels/view.svelte';
  import WorkPanel from '../panels/WorkPanel.svelte';
  import { Player } from '../player/player.svelte';
  import { solve } from '../solvers';
  import type { FigureDefinition } from './definition';
  import Stage from './Stage.svelte';

  const props: { definition: FigureDefinition; messages: FigureMessages } = $props();
  const { definition, messages } = untrack(() => ({ ...props }));
  const { label, maze, options, panels, code } = definition;

  const trace = solve(maze, options);
  const player = new Player(trace.length, definition.step);
  setView(new View(messages, () => player.isAnimated));
  const snapshot = $derived(trace.at(player.step));
  const series = [
    { tone: toneOf(trace.work), valueAt: (step: number) => trace.at(step).work.size },
  ];

  const hasCode = panels.includes('code');
  const isRoomy = hasCode || maze.rows > 4;
  const titles = { list: messages.linkedList.title, code: messages.code.title };
  /** On a narrow screen these share one place. */
  const tabs = panels.filter((panel) => panel === 'list' || panel === 'code');
  let tab = $state(tabs[0]);
</script>

{#snippet tools()}
  {#if definition.step > 0}
    <button
      class="quiet icon"
      aria-label={messages.controls.reset}
      title={messages.controls.reset}
      onclick={() => player.seek(definition.step)}
    >
      <RotateCcw size={17} />
    </button>
  {/if}
{/snippet}

<Stage
  {tools}
  {label}
  {player}
  {series}
  sentence={narrate(messages.narration, options.solver, snapshot, panels.join() === 'maze')}
  caption={messages.controls.chart[trace.work]}
>
  <div class={['panels', { roomy: isRoomy, 'with-code': hasCode, tabbed: tabs.length > 1 }]}>
    {#if panels.includes('maze')}<div class="maze"><MazePanel {snapshot} /></div>{/if}
    {#if panels.includes('work')}
      <div class="work">
        <WorkPanel {snapshot} work={trace.work} capacity={maze.rows > 4 ? 11 : 7} />
      </div>
    {/if}
    {#if tabs.length > 1}
      <div class="tabs segments" role="group" aria-label={messages.panelTabs}>
        {#each tabs as name (name)}
          <button aria-pressed={name === tab} onclick={() => (tab = name)}>{titles[name]}</button>
        {/each}
      </div>
    {/if}
    {#if hasCode}
      <div class={['code', { behind: tab !== 'code' }]}><CodePanel {snapshot} lines={code} /></div>
    {/if}
    {#if panels.includes('list')}
      <div class={['list', { behind: tab !== 'list' }]}><ListPanel {snapshot} /></div>
    {/if}
  </div>
</Stage>

<style>
  .panels {
    --height: 17rem;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem clamp(0.75rem, 2.4cqw, 1.75rem);
  }
  .roomy {
    --height: 25.5rem;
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
  .with-code .work {
    flex-basis: clamp(13.5rem, 21cqw, 15rem);
  }
  .code {
    flex: 1.25 1 0;
  }
  .list {
    flex: 1 0 100%;
    height: 6.6rem;
  }
  .tabs {
    display: none;
  }
  @container figure (width < 56rem) {
    .roomy {
      --height: clamp(18.25rem, 55cqw, 24rem);
    }
    .with-code .work {
      flex-basis: clamp(7.25rem, 35cqw, 15rem);
    }
    .code,
    .tabbed .list {
      --lower: clamp(8.5rem, 30cqw, 14rem);
      flex: 1 0 100%;
      height: var(--lower);
    }
    .panels:not(.tabbed) .code {
      --lower: 15rem;
    }
    .with-code:not(.tabbed) {
      --height: clamp(13.25rem, 45cqw, 22rem);
    }
    .behind {
      display: none;
    }
    /* The tabs stand in for the lower panel's title. */
    .tabs {
      position: absolute;
      z-index: 1;
      top: calc(var(--height) + 0.4rem);
      display: flex;
    }
    .tabbed :is(.code, .list) :global(.heading > b),
    .tabbed :global(.key) {
      visibility: hidden;
    }
  }
  @container figure (width < 30rem) {
    .panels:not(.roomy) {
      --height: 13.25rem;
    }
  }
</style>
