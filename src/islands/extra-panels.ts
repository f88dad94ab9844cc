// Panels that most figures never show. A figure that opens with one is given this module up front;
// any other loads it when it is first wanted.
export { default as ArrayPanel } from '../panels/ArrayPanel.svelte';
export { default as OpenSetPanel } from '../panels/OpenSetPanel.svelte';
export { default as PathsPanel } from '../panels/PathsPanel.svelte';
export { default as TreePanel } from '../panels/TreePanel.svelte';
