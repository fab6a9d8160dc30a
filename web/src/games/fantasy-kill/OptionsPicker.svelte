<!-- Named sets of rules, with every switch behind "Custom". -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import type { OptionsPickerProps } from '../../match/game';
  import RadioGroup from '../../ui/RadioGroup.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { valueWords } from './descriptions';
  import {
    withoutConflicts,
    isDisallowed,
    presetOf,
    PRESETS,
    RULE_NAMES,
    rulesOf,
    type Preset,
  } from './rules';
  import { words } from './words';

  const CHOICES = [...Object.keys(PRESETS), 'custom'] as (Preset | 'custom')[];

  let { options, choose }: OptionsPickerProps = $props();

  let wantsCustom = $state(false);

  const rules = $derived(rulesOf(options));
  const preset: Preset | 'custom' = $derived(
    wantsCustom ? 'custom' : (presetOf(rules) ?? 'custom'),
  );

  function pick(choice: Preset | 'custom'): void {
    wantsCustom = choice === 'custom';
    if (choice !== 'custom') choose({ ...PRESETS[choice] });
  }

  function set(name: string, value: unknown): void {
    wantsCustom = true;
    choose({ ...withoutConflicts({ ...rules, [name]: value }) });
  }

  // An address can ask for rules that do not go together.
  $effect(() => {
    if (RULE_NAMES.some((name) => rules[name] && isDisallowed(name, rules)))
      choose({ ...withoutConflicts(rules) });
  });
</script>

<RadioGroup
  legend={t.home.help}
  values={CHOICES}
  columns={3}
  label={(value) => words.presets[value].name}
  note={words.presets[preset].note}
  bind:value={() => preset, pick}
/>
{#if preset === 'custom'}
  {#each RULE_NAMES as name (name)}
    {#if typeof rules[name] === 'boolean'}
      <Switch
        label={words.options[name].name}
        note={valueWords(name, true).note}
        disabled={isDisallowed(name, rules)}
        bind:checked={() => Boolean(rules[name]), (value) => set(name, value)}
      />
    {:else}
      <RadioGroup
        legend={words.options[name].name}
        values={Object.keys(words.options[name].values)}
        label={(value) => valueWords(name, value).name}
        note={valueWords(name, rules[name]).note}
        bind:value={() => String(rules[name]), (value) => set(name, value)}
      />
    {/if}
  {/each}
{/if}
