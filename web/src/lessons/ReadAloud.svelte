<!-- Reads `text`, and each one after it until it is switched off: a child need press only once. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { settings } from '../device/settings.svelte';
  import { language } from '../i18n/index.svelte';
  import Icon from '../ui/Icon.svelte';
  import { localVoice } from './voices';
  import { words } from './words';

  /** A little slower than usual. */
  const RATE = 0.9;

  let { text }: { text: string } = $props();

  const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  let voices = $state.raw(synthesis?.getVoices() ?? []);
  let isOn = $state(false);

  const voice = $derived(localVoice(voices, language()));

  // Most browsers list their voices a moment after they are first asked. Old Safari never tells.
  onMount(() => {
    if (!synthesis?.addEventListener) return;
    return on(synthesis, 'voiceschanged', () => (voices = synthesis.getVoices()));
  });

  $effect(() => {
    if (settings.muted) isOn = false;
  });

  $effect(() => {
    if (!isOn || !voice || !synthesis) return;
    const utterance = new SpeechSynthesisUtterance(text);
    synthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
    return () => synthesis.cancel();
  });
</script>

{#if voice}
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
