<script lang="ts">
  import { isInProgram } from '../../listings/lines';
  import { judgeLine } from '../../practice/faulty-line';
  import { CodeLanguage } from '../../storage/code-language.svelte';
  import { getAttempt } from './attempt.svelte';
  import Question from './Question.svelte';

  const attempt = getAttempt();
  const { trace, player, definition, words: all } = attempt;
  const words = all.line;
  const bug = definition.options.variant ?? '';
  const language = new CodeLanguage();
  const lines = $derived(definition.listing?.[language.current] ?? []);
  const program = $derived(lines.filter((line) => isInProgram(line, bug)));

  /** Another language has other line numbers, so changing it clears the choice. */
  let place = $derived.by((): number | undefined => void lines);
  const answer = (): void => attempt.judge(judgeLine(trace, lines, bug, place ?? 0));

  /** The usual sentences name the bug, so only the symptom is told until it has been found. */
  const status = $derived.by(() => {
    if (attempt.isRight) return undefined;
    if (player.step < player.last) return words.silent;
    return trace.outcome.reason === 'stack-overflow'
      ? words.overflow(trace.at(player.last).calls.size)
      : undefined;
  });

  function onpick(line: number): void {
    place = line;
    answer();
  }
</script>

<Question
  question={words.ask}
  praise={words.right}
  replay={[0, player.last]}
  figure={{
    isLocked: false,
    status,
    lineChoice: attempt.isRight ? undefined : { chosen: place, onpick },
  }}
  onrestart={() => (place = undefined)}
>
  <div class="fields" data-reads-code>
    <label class="check">
      {words.choose}
      <select class="textbox" bind:value={place}>
        <option value={undefined} disabled>–</option>
        {#each program.keys() as index (index)}<option value={index}>{index + 1}</option>{/each}
      </select>
    </label>
    <button class="button primary" disabled={place === undefined} onclick={answer}>
      {all.check}
    </button>
  </div>
</Question>
