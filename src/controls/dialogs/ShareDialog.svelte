<script lang="ts">
  import { tick } from 'svelte';
  import { writeArray } from '../../formats';
  import { writeLink } from '../../formats/link';
  import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../listings/types';
  import { pngOf, svgOf } from '../export-picture';
  import { saveFile } from '../save-file';
  import { getDesk } from './context';
  import Dialog from './Dialog.svelte';

  const { board }: { board: () => HTMLElement | null | undefined } = $props();
  const { bench, messages } = getDesk();
  const words = messages.playground.share;
  const { maze, settings } = bench;

  bench.runs.player.pause();
  const link = new URL(writeLink({ maze, settings, step: bench.runs.player.step }), location.href)
    .href;
  let linkBox = $state<HTMLInputElement>();
  let arrayBox = $state<HTMLTextAreaElement>();
  let array = $state('');
  let status = $state('');

  /** Pages served without HTTPS have no clipboard, so `offer` shows the text for copying by hand. */
  async function copy(text: string, offer: () => void | Promise<void>): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      status = words.copied;
    } catch {
      status = words.notCopied;
      await offer();
    }
  }

  async function copyArray(language: Language): Promise<void> {
    const text = writeArray(language, maze);
    await copy(text, async () => {
      array = text;
      await tick();
      arrayBox?.select();
    });
  }

  async function savePicture(format: 'SVG' | 'PNG'): Promise<void> {
    const element = board();
    if (element)
      saveFile(`maze.${format.toLowerCase()}`, await (format === 'SVG' ? svgOf : pngOf)(element));
  }
</script>

<Dialog title={words.title}>
  <div class="fields">
    <label class="field link">
      <span>{words.link}</span>
      <input readonly value={link} bind:this={linkBox} />
    </label>
    <button class="button primary" onclick={() => copy(link, () => linkBox?.select())}>
      {words.copyLink}
    </button>
  </div>
  <div class="field">
    <span>{words.array}</span>
    <div class="fields">
      {#each LANGUAGES as language (language)}
        <button class="button" onclick={() => copyArray(language)}>
          {words.copyArray(LANGUAGE_NAMES[language])}
        </button>
      {/each}
    </div>
    {#if array}<textarea
        class="textbox"
        readonly
        rows="5"
        wrap="off"
        aria-label={words.array}
        value={array}
        bind:this={arrayBox}></textarea>{/if}
  </div>
  <div class="field">
    <span>{words.picture}</span>
    <div class="fields">
      {#each ['SVG', 'PNG'] as const as format (format)}
        <button class="button" onclick={() => savePicture(format)}>
          {words.savePicture(format)}
        </button>
      {/each}
    </div>
  </div>
  <p class="note-text" role="status">{status}</p>
</Dialog>

<style>
  .link {
    flex: 1 1 16rem;
  }
  p {
    min-height: 1lh;
  }
</style>
