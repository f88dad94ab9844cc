<script lang="ts">
  import type { PresetName, SettingsMessages } from '../i18n/en/settings';
  import { isSameMaze, type Maze } from '../maze';

  interface Props {
    maze: Maze;
    presets: Record<PresetName, Maze>;
    words: SettingsMessages;
    onchange: (maze: Maze) => void;
  }

  const { maze, presets, words, onchange }: Props = $props();
  const names = $derived(Object.keys(presets) as PresetName[]);
  const current = $derived(names.find((name) => isSameMaze(presets[name], maze)));
  /** The reader's own maze stays in the list while a preset is tried. */
  let own = $state.raw<Maze>();
  $effect.pre(() => {
    if (!current) own = maze;
  });
</script>

<label class="field">
  <span>{words.maze}</span>
  <select
    bind:value={
      () => current ?? 'own', (name) => onchange(name === 'own' ? (own ?? maze) : presets[name])
    }
  >
    {#if own}<option value="own">{words.ownMaze(own.rows, own.cols)}</option>{/if}
    {#each names as name (name)}<option value={name}>{words.presets[name][0]}</option>{/each}
  </select>
</label>
