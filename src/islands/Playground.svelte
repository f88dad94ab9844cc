<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import DirectionFields from '../controls/DirectionFields.svelte';
  import { followLinks } from '../controls/follow-links';
  import Notice, { type Message } from '../controls/Notice.svelte';
  import PresetField from '../controls/PresetField.svelte';
  import SolverFields from '../controls/SolverFields.svelte';
  import { DEFAULT_SETTINGS, type Settings } from '../formats/setup';
  import type { PresetName } from '../i18n/en/settings';
  import type { Locale } from '../i18n/locales';
  import { MESSAGES } from '../i18n/messages';
  import { BUG_MAZES } from '../listings/bug-mazes';
  import { programOf, type Program } from '../listings/programs';
  import type { Listing } from '../listings/types';
  import { DEFAULT_DIRECTIONS, isSameMaze, type Maze } from '../maze';
  import { setView, View } from '../panels/view.svelte';
  import { Runs } from '../player/runs.svelte';
  import { isBug } from '../solvers';
  import Debugger from './Debugger.svelte';
  import * as extraPanels from './extra-panels';
  import { statusOf } from './run-status';

  const props: {
    locale: Locale;
    presets: Record<PresetName, Maze>;
    listings: Record<Program, Listing>;
  } = $props();
  const { locale, presets, listings } = untrack(() => $state.snapshot(props) as typeof props);
  const { figure, settings: words, problems, site } = MESSAGES[locale];

  let maze = $state.raw(presets.classic);
  let settings = $state.raw(DEFAULT_SETTINGS);
  let message = $state<Message>();
  const runs = new Runs(presets.classic, [DEFAULT_SETTINGS], ([trace]) => trace.length);
  setView(new View(figure, () => runs.player.isAnimated));

  function change(newMaze: Maze, changes: Partial<Settings> = {}, step = 0): void {
    maze = newMaze;
    settings = { ...settings, ...changes };
    runs.replace(maze, [settings], step);
  }

  const failingMaze = $derived(
    isBug(settings.variant) && presets[BUG_MAZES[settings.variant] as PresetName],
  );
  onMount(() =>
    followLinks(
      (link) => change(link.maze, { variant: undefined, ...link.settings }, link.step),
      (error) => (message = { text: error.explain(problems), isError: true }),
    ),
  );
</script>

<div class="fields">
  <PresetField {maze} {presets} {words} onchange={change} />
  <SolverFields {settings} {words} onchange={(changes) => change(maze, changes)} />
  <DirectionFields {settings} {words} onchange={(changes) => change(maze, changes)} />
  {#if failingMaze && !isSameMaze(failingMaze, maze)}
    <button class="button" onclick={() => change(failingMaze, { directions: DEFAULT_DIRECTIONS })}>
      {words.failingMaze}
    </button>
  {/if}
</div>
<Debugger
  label={site.playground.title}
  trace={runs.traces[0]}
  {extraPanels}
  options={settings}
  player={runs.player}
  panels={['maze', 'work', 'list', 'paths', 'code']}
  listing={listings[programOf(settings)]}
  status={statusOf(runs, words)}
/>
<Notice bind:message dismiss={words.dismiss} />

<style>
  .fields {
    margin-bottom: 0.75rem;
  }
</style>
