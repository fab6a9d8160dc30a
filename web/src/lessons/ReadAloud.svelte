<!-- Reads `text`, and each one after it until it is switched off: a child need press only once. -->
<script lang="ts">
  import { settings } from '../device/settings.svelte';
  import { deviceVoice, readAloud } from '../speech/speech.svelte';
  import Icon from '../ui/Icon.svelte';
  import { words } from './words';

  let { text }: { text: string } = $props();

  let isOn = $state(false);

  $effect(() => {
    if (settings.muted) isOn = false;
  });

  $effect(() => {
    if (isOn) return readAloud(text);
  });
</script>

{#if deviceVoice()}
  <button
    class={['button round', { sunny: isOn }]}
    aria-label={words.readAloud}
    title={words.readAloud}
    aria-pressed={isOn}
    onclick={() => (isOn = !isOn)}
  >
    <Icon name="speak" />
  </button>
{/if}
