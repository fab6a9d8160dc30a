<!-- Named sets of rules, with every switch behind "Custom". -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import type { OptionsPickerProps } from '../../match/game';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { allowed, isBarred, presetOf, PRESETS, RULE_NAMES, rulesOf, type Preset } from './rules';
  import { valueWords } from './speech';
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
    choose({ ...allowed({ ...rules, [name]: value }) });
  }

  // An address can ask for rules that do not go together.
  $effect(() => {
    if (RULE_NAMES.some((name) => rules[name] && isBarred(name, rules)))
      choose({ ...allowed(rules) });
  });
</script>

<Choice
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
        disabled={isBarred(name, rules)}
        bind:checked={() => Boolean(rules[name]), (value) => set(name, value)}
      />
    {:else}
      <Choice
        legend={words.options[name].name}
        values={Object.keys(words.options[name].values)}
        label={(value) => valueWords(name, value).name}
        note={valueWords(name, rules[name]).note}
        bind:value={() => String(rules[name]), (value) => set(name, value)}
      />
    {/if}
  {/each}
{/if}
