<!-- The playground's figure while the reader has the maze. -->
<script lang="ts">
  import { getDesk } from '../../controls/dialogs/context';
  import { sceneOf, type Sentence } from '../../i18n/narrate';
  import type { Direction } from '../../maze';
  import { lineThrough } from '../../panels/maze/geometry';
  import ZoomPanel from '../../panels/maze/ZoomPanel.svelte';
  import type { Walker } from '../../player/walker.svelte';
  import Debugger from '../Debugger.svelte';
  import type { Layout } from '../definition';

  const { walker, layout, onrestart }: { walker: Walker; layout: Layout; onrestart: () => void } =
    $props();
  const { bench, messages } = getDesk();
  const { walk: words, hints } = messages.playground;
  /** By where a key is, not what it types. */
  const KEYS: Partial<Record<string, Direction>> = {
    ArrowUp: 'N',
    ArrowRight: 'E',
    ArrowDown: 'S',
    ArrowLeft: 'W',
    KeyW: 'N',
    KeyD: 'E',
    KeyS: 'S',
    KeyA: 'W',
    KeyE: 'NE',
    KeyC: 'SE',
    KeyZ: 'SW',
    KeyQ: 'NW',
  };

  const { trace, player } = $derived(walker);
  const isAtEnd = $derived(walker.hasArrived && player.step === player.last);
  const sentence = $derived.by(() => {
    if (isAtEnd)
      return words.arrived(
        walker.walked,
        trace.outcome.path.length - 1,
        walker.shortest.length - 1,
      );
    const sentences: Record<string, Sentence> = words.sentences;
    const snapshot = trace.at(player.step);
    if (snapshot.event.kind === 'call' && snapshot.calls.size === 1) return hints.walk;
    return sentences[snapshot.event.tag](sceneOf(snapshot));
  });

  /** Heard before the figure's own keys. The slider and menus keep theirs. */
  function steer(event: KeyboardEvent): void {
    const direction = KEYS[event.code];
    const isElsewhere = (event.target as Element).closest('dialog, select, input');
    if (
      !direction ||
      isElsewhere ||
      walker.hasArrived ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    walker.move(direction);
  }
</script>

<svelte:window onkeydowncapture={steer} />

<Debugger
  label={messages.playground.tools.walk}
  options={{ ...bench.settings, variant: undefined }}
  panels={['maze', 'work', 'list']}
  listing={undefined}
  status={sentence}
  {trace}
  {player}
  {layout}
>
  {#snippet board(snapshot)}
    <ZoomPanel
      {snapshot}
      words={messages.settings.zoom}
      hooks={{ onpick: (cell) => walker.moveTowards(cell) }}
    >
      {#if isAtEnd}
        <path
          class="beside"
          data-tone="frontier"
          data-shortest
          d={lineThrough(trace.maze, walker.shortest)}
        />
      {/if}
    </ZoomPanel>
  {/snippet}
  <button class="quiet" onclick={onrestart}>{words.again}</button>
</Debugger>
