/**
 * Keeps a figure as tall as the window. Its main panels take up the difference, as `--spare`.
 * `onoverflow` hears the share that fits if they cannot, and returns whether it has made room.
 * Returns a function that stops.
 */
export function fitToWindow(
  figure: HTMLElement,
  hooks: { onstart?: () => void; onoverflow?: (share: number) => boolean } = {},
): () => void {
  const MOST_TRIES = 4;
  let frame = 0;

  function fit(): void {
    hooks.onstart?.();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      figure.style.setProperty('--spare', '0px');
      figure.style.setProperty('--spare', `${innerHeight - figure.offsetHeight}px`);
      const share = innerHeight / figure.offsetHeight;
      if (share > 0.998 || !hooks.onoverflow?.(share)) return;
    }
  }
  // An observer must not resize what it observes before the next frame.
  function fitSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  }

  const observer = new ResizeObserver(fitSoon);
  observer.observe(figure);
  addEventListener('resize', fitSoon);
  fit();
  return () => {
    observer.disconnect();
    removeEventListener('resize', fitSoon);
    cancelAnimationFrame(frame);
    figure.style.removeProperty('--spare');
  };
}
