<!-- Reads a file or some text, and shows what it made of it before the maze is replaced. -->
<script lang="ts">
  import type { Corrections, Reading } from '../../formats';
  import { FormatError } from '../../formats/problems';
  import { endNames } from '../../formats/setup';
  import { wordGuess } from '../../formats/worded-guess';
  import Thumbnail from '../../panels/maze/Thumbnail.svelte';
  import Guesses from '../Guesses.svelte';
  import { sourceOfFile, sourceOfText, type Source } from '../read-file';
  import { getDesk } from './context';
  import Dialog from './Dialog.svelte';

  /** What was dropped or pasted on the page. */
  const { given }: { given: File | string | undefined } = $props();
  const { messages, open } = getDesk();
  const { open: words, size } = messages.playground;
  /** A text area with more in it makes the page slow. */
  const MOST_SHOWN = 100_000;

  const EXAMPLE = 'S.#.\n..#.\n...G';

  let text = $state('');
  let fileName = $state('');
  let reading = $state.raw<Reading>();
  let problem = $state<string>();
  let source: Source | undefined;
  let corrections: Corrections = {};
  let latest: File | string | undefined;

  function report(error: unknown): void {
    problem = error instanceof FormatError ? error.explain(messages.problems) : words.unreadable;
  }

  /** A correction that cannot be read leaves the last preview in place. */
  function correct(more: Corrections): void {
    try {
      reading = source?.({ ...corrections, ...more });
      corrections = { ...corrections, ...more };
      problem = undefined;
    } catch (error) {
      report(error);
    }
  }

  async function take(input: File | string): Promise<void> {
    latest = input;
    [source, reading, problem, corrections] = [undefined, undefined, undefined, {}];
    const isText = typeof input === 'string';
    text = isText && input.length <= MOST_SHOWN ? input : '';
    fileName = isText ? '' : input.name;
    if (isText && input.trim() === '') return;
    try {
      const loaded = isText ? sourceOfText(input) : await sourceOfFile(input);
      if (input !== latest) return;
      source = loaded;
      correct({});
    } catch (error) {
      if (input === latest) report(error);
    }
  }

  $effect(() => {
    const input = given;
    if (input !== undefined) queueMicrotask(() => take(input));
  });
</script>

<Dialog title={words.title} isWide>
  <div class="halves">
    <div class="half">
      <div class="file">
        <label class="button">
          {words.choose}
          <input
            type="file"
            onchange={({ currentTarget }) => {
              const file = currentTarget.files?.item(0);
              // Otherwise choosing the same file again, once mended, would do nothing.
              currentTarget.value = '';
              if (file) void take(file);
            }}
          />
        </label>
        <span class="note-text">{fileName}</span>
      </div>
      <label class="field">
        <span>{words.text}</span>
        <textarea
          class="textbox"
          rows="9"
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          placeholder={EXAMPLE}
          bind:value={() => text, take}
          onpaste={(event) => {
            const pasted = event.clipboardData?.getData('text') ?? '';
            if (pasted.length <= MOST_SHOWN) return;
            event.preventDefault();
            void take(pasted);
          }}></textarea>
      </label>
      <p class="note-text">{words.kinds}</p>
    </div>
    <section class="half" aria-label={words.preview}>
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      {#if reading}
        {const { maze, name, settings, step, guesses } = $derived(reading)}
        <div class="picture"><Thumbnail {maze} /></div>
        <p role="status">
          {#if name}<b class="name">{name}</b>{/if}
          <b>{size(maze.rows, maze.cols)}</b> · {words.ends(...endNames(maze))}
        </p>
        <Guesses
          guesses={guesses.map((guess) => wordGuess(guess, messages.remarks))}
          oncorrect={correct}
        />
        <button class="button primary" onclick={() => open({ maze, settings, step })}>
          {words.confirm}
        </button>
      {:else if !problem}
        <p class="note-text placeholder">{words.preview}</p>
      {/if}
    </section>
  </div>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1rem 1.75rem;
  }
  .half {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .file {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  .file label {
    position: relative;
    flex: none;
  }
  .file label:has(:focus-visible) {
    outline: var(--focus-ring);
  }
  [type='file'] {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .primary {
    position: sticky;
    bottom: 0;
  }
  @media (width < 44rem) {
    textarea {
      height: 6rem;
    }
    .half > .picture {
      height: 7rem;
    }
    .halves:has(.picture, .problem) p.note-text {
      display: none;
    }
  }
  .picture {
    height: 11rem;
  }
  .name {
    display: block;
  }
  .placeholder {
    flex: 1;
    align-content: center;
    min-height: 4rem;
    border: 1px dashed var(--line-strong);
    border-radius: 0.6rem;
    text-align: center;
  }
</style>
