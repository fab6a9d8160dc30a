<!-- A round button in the top bar that turns something on and off. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StoredToggle } from '../device/stored-toggle.svelte';

  interface Props {
    label: string;
    setting: StoredToggle;
    /** Outlines on a 24 by 24 grid. */
    children: Snippet;
  }

  let { label, setting, children }: Props = $props();
</script>

<button
  class={['button round', { sunny: setting.isOn }]}
  aria-label={label}
  aria-pressed={setting.isOn}
  title={label}
  onclick={() => setting.flip()}
>
  <svg viewBox="0 0 24 24" width="26" height="26" aria-hidden="true">{@render children()}</svg>
</button>

<style>
  svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
