<script lang="ts" module>
  import type { EditTool } from './editor';

  export type Tool = EditTool | 'inspect' | 'walk';
  export type DialogName = 'mazes' | 'open' | 'layouts' | 'share' | 'settings' | 'help' | 'resize';
</script>

<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import BrickWall from '@lucide/svelte/icons/brick-wall';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Columns3 from '@lucide/svelte/icons/columns-3';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Flag from '@lucide/svelte/icons/flag-triangle-right';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Footprints from '@lucide/svelte/icons/footprints';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import MousePointer2 from '@lucide/svelte/icons/mouse-pointer-2';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Save from '@lucide/svelte/icons/save';
  import Scaling from '@lucide/svelte/icons/scaling';
  import Settings from '@lucide/svelte/icons/settings';
  import Share2 from '@lucide/svelte/icons/share-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { writeClewFile } from '../formats';
  import { getDesk } from './dialogs/context';
  import { saveFile } from './save-file';
  import SolverFields from './SolverFields.svelte';
  import ToolButton from './ToolButton.svelte';

  interface Props {
    tool: Tool;
    /** The address of the comparison's page. */
    comparison: string;
    ontool: (tool: Tool) => void;
    ondialog: (dialog: DialogName) => void;
    onrun: () => void;
    onstop: () => void;
  }

  const { tool, comparison, ontool, ondialog, onrun, onstop }: Props = $props();
  const { bench, messages } = getDesk();
  const { toolbar: words, tools } = messages.playground;
  const { maze, settings, history } = $derived(bench);
  const TOOLS = [
    ['wall', BrickWall],
    ['entrance', Flag],
    ['exit', Flag],
    ['inspect', MousePointer2],
    ['walk', Footprints],
  ] as const;
</script>

<div class="toolbar">
  <div class="row files" role="group" aria-label={words.files}>
    <ToolButton icon={LayoutGrid} label={words.mazes} onclick={() => ondialog('mazes')} />
    <ToolButton icon={FolderOpen} label={words.open} onclick={() => ondialog('open')} />
    <ToolButton
      icon={Save}
      label={words.save}
      onclick={() =>
        saveFile(`maze-${maze.rows}x${maze.cols}.txt`, writeClewFile({ maze, settings }))}
    />
    <ToolButton icon={Bookmark} label={words.layouts} onclick={() => ondialog('layouts')} />
    <ToolButton icon={Share2} label={words.share} onclick={() => ondialog('share')} />
    <ToolButton icon={Columns3} label={words.compare} href={comparison + bench.link} />
    <ToolButton icon={Settings} label={words.settings} onclick={() => ondialog('settings')} />
    <ToolButton icon={CircleQuestionMark} label={words.help} onclick={() => ondialog('help')} />
  </div>
  <div class="fields search">
    <SolverFields
      {settings}
      words={messages.settings}
      onchange={(changes) => bench.configure(changes)}
    />
    <button class="button primary" onclick={onrun}>{messages.settings.run}</button>
    <button class="button" onclick={onstop}>{messages.settings.stop}</button>
  </div>
  <div class="row editing" role="group" aria-label={words.editing}>
    {#each TOOLS as [name, icon] (name)}
      <ToolButton
        {icon}
        label={tools[name]}
        tone={name === 'entrance' || name === 'exit' ? name : undefined}
        isPressed={name === tool}
        onclick={() => ontool(name)}
      />
    {/each}
    <i></i>
    <ToolButton icon={Eraser} label={words.clear} onclick={() => bench.clear()} />
    <ToolButton icon={Scaling} label={words.resize} onclick={() => ondialog('resize')} />
    <ToolButton
      icon={Undo2}
      label={words.undo}
      isSpent={history.past.length === 0}
      onclick={() => bench.undo()}
    />
    <ToolButton
      icon={Redo2}
      label={words.redo}
      isSpent={history.future.length === 0}
      onclick={() => bench.redo()}
    />
  </div>
</div>

<style>
  .toolbar {
    display: grid;
    grid-template: 'files search' 'editing search' / auto minmax(0, 1fr);
    gap: 0.15rem 1rem;
    margin: -0.5rem 0 0.5rem;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 0.1rem;
  }
  .files {
    grid-area: files;
  }
  .editing {
    grid-area: editing;
  }
  i {
    height: 1.4rem;
    margin-inline: 0.3rem;
    border-left: 1px solid var(--line-strong);
  }
  .search {
    grid-area: search;
    flex-wrap: nowrap;
    align-self: end;
    justify-content: end;
    column-gap: 0.4rem;
  }
  .search .button {
    flex: none;
  }
  @media (width < 76rem) {
    .toolbar {
      grid-template-areas: 'files search' 'editing editing';
    }
    .search :global(.field > span) {
      position: absolute;
      opacity: 0;
    }
  }
  @media (width < 62rem) {
    .toolbar {
      grid-template: 'files' 'search' 'editing' / minmax(0, 1fr);
      row-gap: 0.3rem;
    }
    .search {
      justify-content: start;
      padding-inline: 0.4rem;
    }
  }
  @media (width < 46rem) {
    .row {
      gap: 0;
    }
    i {
      margin-inline: 0.1rem;
    }
    .search :global(.field) {
      flex: 1 1 0;
    }
  }
  /* Where there is no room for the solver's versions, Settings has them. */
  @media (width < 46rem) or (62rem <= width < 76rem) {
    .search :global(.field:nth-child(2)) {
      display: none;
    }
  }
</style>
