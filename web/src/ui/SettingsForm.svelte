<script lang="ts">
  import frog from '../art/frog.svg';
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { settings } from '../device/settings.svelte';
  import { SETTING_VALUES } from '../device/setting-values';
  import { t } from '../i18n/index.svelte';
  import RadioGroup from './RadioGroup.svelte';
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
  <RadioGroup
    legend={t.options.tune}
    values={SETTING_VALUES.tune}
    label={(tune) => t.options.tunes[tune]}
    bind:value={settings.tune}
  />
  <RadioGroup
    legend={t.options.moveEffect}
    values={SETTING_VALUES.moveEffect}
    label={(effect) => t.options.moveEffects[effect]}
    bind:value={settings.moveEffect}
  >
    {#snippet picture(effect)}
      {const arrives = $derived(effect === settings.moveEffect ? effect : undefined)}
      <img src={frog} alt="" width="30" height="30" data-arrives={arrives} />
    {/snippet}
  </RadioGroup>
  <RadioGroup
    legend={t.options.theme}
    values={SETTING_VALUES.theme}
    label={(theme) => t.options.themes[theme]}
    bind:value={settings.theme}
  />
  <RadioGroup
    legend={t.options.language}
    values={SETTING_VALUES.language}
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
