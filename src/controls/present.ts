// Presentation mode, loaded on demand. Everything in a figure is sized in rem, so the root's font
// size enlarges it without blurring it or upsetting the pointer.
import type { Player } from '../player/player.svelte';
import { fitToWindow } from './fit';

/** The least that a figure needs, in rem. Code, and the comparison's lanes, need the wide width. */
const ROOM = { width: 44, wide: 59.5, height: 30 };
const SMALLEST_REM = 12;

let leave: (() => void) | undefined;

function enlarge(figure: HTMLElement): () => void {
  const { style } = document.documentElement;
  let rem = 0;
  const setRem = (pixels: number): boolean => {
    rem = Math.max(SMALLEST_REM, pixels);
    style.fontSize = `${rem}px`;
    return pixels > SMALLEST_REM;
  };
  const stop = fitToWindow(figure, {
    onstart() {
      const width = figure.querySelector('[data-wide]') ? ROOM.wide : ROOM.width;
      const isUpright = innerHeight > innerWidth;
      setRem(isUpright ? 16 : Math.min(innerWidth / width, innerHeight / ROOM.height));
    },
    onoverflow: (share) => setRem(rem * share),
  });
  return () => {
    stop();
    style.fontSize = '';
  };
}

/** Fills the screen with the figure, or puts it back. `player` gives none while the figure is held. */
export function togglePresentation(
  figure: HTMLElement,
  player: () => Player | undefined,
  onchange: (isPresented: boolean) => void,
): void {
  if (leave) return leave();
  const listening = new AbortController();
  const { signal } = listening;
  const { top } = figure.getBoundingClientRect();
  figure.dataset.presented = '';
  const shrink = enlarge(figure);
  const { parentElement: place } = figure;
  // A drill replaces its figure with each kind of question, and the new one takes over the screen.
  const replacement = new MutationObserver(() => {
    if (figure.isConnected) return;
    const successor = place?.querySelector<HTMLElement>('[data-present]');
    if (!successor) return leave?.();
    restore();
    successor.click();
  });
  replacement.observe(document.body, { childList: true, subtree: true });

  function restore(): void {
    leave = undefined;
    listening.abort();
    replacement.disconnect();
    shrink();
    delete figure.dataset.presented;
    onchange(false);
  }
  leave = () => {
    restore();
    const scrollBack = (): void => scrollBy(0, figure.getBoundingClientRect().top - top);
    if (document.fullscreenElement) void document.exitFullscreen().then(scrollBack);
    else scrollBack();
  };

  function onkeydown(event: KeyboardEvent): void {
    const actions: Partial<Record<string, () => void>> = {
      PageDown: () => player()?.advance(1),
      PageUp: () => player()?.advance(-1),
      // A clicker's start button, which would otherwise reload the page.
      F5: () => player()?.toggle(),
      Escape: leave,
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
  addEventListener('keydown', onkeydown, { signal, capture: true });
  addEventListener('fullscreenchange', () => document.fullscreenElement || leave?.(), { signal });

  onchange(true);
  figure.focus({ preventScroll: true });
  // Where the browser allows no full screen, the figure fills the window.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}
