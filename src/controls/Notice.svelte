<!-- A message that floats over the page, so that nothing moves when it comes and goes. -->
<script lang="ts" module>
  import type { FormatError, Problems } from '../formats/problems';

  export interface Message {
    text: string;
    isError?: boolean;
  }

  export function messageOf(error: FormatError, problems: Problems): Message {
    return { text: error.explain(problems), isError: true };
  }
</script>

<script lang="ts">
  let { message = $bindable(), dismiss }: { message: Message | undefined; dismiss: string } =
    $props();
  const LINGER_MS = 6000;

  $effect(() => {
    if (!message || message.isError) return;
    const timer = setTimeout(() => (message = undefined), LINGER_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="place" aria-live="polite">
  {#if message}
    <div class={['notice', message.isError && 'error']}>
      <p role={message.isError ? 'alert' : undefined}>{message.text}</p>
      <button class="icon" aria-label={dismiss} onclick={() => (message = undefined)}>×</button>
    </div>
  {/if}
</div>

<style>
  .place {
    position: fixed;
    z-index: 10;
    inset: 0.5rem 0.5rem auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: 44rem;
    padding: 0.45rem 0.4rem 0.45rem 1rem;
    border-radius: 0.7rem;
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--card);
    font-size: 1rem;
    line-height: 1.35;
    pointer-events: auto;
  }
  .error {
    background: var(--refused-strong);
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  button {
    height: 2rem;
    border: 0;
    background: none;
    font-size: 1.3rem;
  }
</style>
