<script lang="ts">
  import frog from '../art/frog.svg';
  import { playSound } from '../audio/player.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { CHOICES } from '../device/preferences';
  import { settings } from '../device/settings.svelte';
  import { t } from '../i18n/index.svelte';
  import Choice from './Choice.svelte';
  import Switch from './Switch.svelte';

  function switchEffects(on: boolean): void {
    settings.effects = on;
    playSound(SOUNDS.chosen);
  }
</script>

<div class="stack">
  {#if settings.muted}
    <p class="muted">
      {t.options.mutedNote}
      <button class="button sunny" onclick={() => (settings.muted = false)}>
        {t.options.unmute}
      </button>
    </p>
  {/if}
  <div>
    <Switch label={t.options.effects} bind:checked={() => settings.effects, switchEffects} />
    <Switch label={t.options.music} bind:checked={settings.music} />
  </div>
  <Choice
    legend={t.options.tune}
    values={CHOICES.tune}
    label={(tune) => t.options.tunes[tune]}
    bind:value={settings.tune}
  />
  <Choice
    legend={t.options.moveEffect}
    values={CHOICES.moveEffect}
    label={(effect) => t.options.moveEffects[effect]}
    bind:value={settings.moveEffect}
  >
    {#snippet picture(effect)}
      {const arrives = $derived(effect === settings.moveEffect ? effect : undefined)}
      <img src={frog} alt="" width="30" height="30" data-arrives={arrives} />
    {/snippet}
  </Choice>
  <Choice
    legend={t.options.theme}
    values={CHOICES.theme}
    label={(theme) => t.options.themes[theme]}
    bind:value={settings.theme}
  />
  <Choice
    legend={t.options.language}
    values={CHOICES.language}
    label={(language) => t.options.languages[language]}
    bind:value={settings.language}
  />
</div>

<style>
  .muted {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  img {
    --from-x: -110%;
    --from-y: 0%;
    animation-duration: 600ms;
  }
</style>
