<script lang="ts">
  import type { BoardHooks } from '../../panels/maze/hooks';
  import MazePanel from '../../panels/maze/MazePanel.svelte';
  import { askReturn, judgeReturn } from '../../practice/return';
  import type { Entry, Snapshot } from '../../trace';
  import { getAttempt } from './attempt.svelte';
  import Chosen from './Chosen.svelte';
  import Question from './Question.svelte';

  const attempt = getAttempt();
  const { trace, definition, words: all } = attempt;
  const words = all.return;
  const question = askReturn(trace, definition.step);
  const { frames } = question;
  const hasValue = question.value !== undefined;

  let place = $state<number>();
  let value = $state<boolean>();
  const isComplete = $derived(place !== undefined && (value !== undefined || !hasValue));

  function choose(matches: (frame: Entry) => boolean): void {
    const found = frames.findIndex(matches);
    if (found >= 0) place = found;
  }
  const chooseCell = (cell: number): void => choose((frame) => frame.cell === cell);
  const chooseFrame = (id: number): void => choose((frame) => frame.id === id);
</script>

{#snippet board(snapshot: Snapshot, jump: BoardHooks['onpick'])}
  <MazePanel {snapshot} hooks={{ onpick: attempt.isAsking ? chooseCell : jump }}>
    <Chosen cells={[frames.at(place ?? Infinity)?.cell]} />
  </MazePanel>
{/snippet}

<Question
  question={words.ask(attempt.named(frames[0].cell), hasValue)}
  praise={words.right}
  replay={[definition.step, question.revealAt]}
  figure={{ board, onframe: attempt.isAsking ? chooseFrame : undefined }}
  onrestart={() => (place = value = undefined)}
>
  <div class="fields">
    <label class="field">
      <span>{words.where}</span>
      <select bind:value={place}>
        <option value={undefined} disabled>{words.choose}</option>
        {#each frames as { id, cell }, index (id)}<option value={index}>
            search{attempt.named(cell)}
          </option>{/each}
        <option value={frames.length}>solve()</option>
      </select>
    </label>
    {#if hasValue}
      <label class="field">
        <span>{words.value}</span>
        <select bind:value>
          <option value={undefined} disabled>{words.choose}</option>
          {#each [true, false] as each (each)}<option value={each}>{each}</option>{/each}
        </select>
      </label>
    {/if}
    <button
      class="button primary"
      disabled={!isComplete}
      onclick={() => attempt.judge(judgeReturn(question, place ?? 0, value))}
    >
      {all.check}
    </button>
  </div>
</Question>
