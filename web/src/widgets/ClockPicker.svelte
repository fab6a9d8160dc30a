<!-- The choice of a clock: a row of times, with the other kinds of clock folded away under it. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import {
    clockCode,
    clockKind,
    parseClockCode,
    type ClockKind,
    type TimeControl,
  } from '../match/clocks';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import UnfoldButton from '../ui/UnfoldButton.svelte';
  import { words } from './clock-words';

  const CODES: Record<ClockKind, string[]> = {
    turn: ['0', '15', '30', '60', '300'],
    bank: ['60+1', '180+2', '300+3', '600+5', '900+10'],
    days: ['1d', '2d', '3d', '7d', '14d'],
  };
  const USUAL: Record<ClockKind, string> = { turn: '30', bank: '300+3', days: '3d' };

  interface Props {
    time: TimeControl;
    /** Only a game with other people can go by the day. */
    offersDays: boolean;
  }

  let { time = $bindable(), offersDays }: Props = $props();

  let wasOpened = $state(false);

  const kinds: ClockKind[] = $derived(offersDays ? ['turn', 'bank', 'days'] : ['turn', 'bank']);
  const kind = $derived(clockKind(time));
  const code = $derived(clockCode(time));
  // Another client may have chosen a time that this one does not list.
  const codes = $derived(CODES[kind].includes(code) ? CODES[kind] : [...CODES[kind], code]);
  const isOpen = $derived(wasOpened || kind !== 'turn');

  function choose(chosen: string): void {
    wasOpened = isOpen;
    time = parseClockCode(chosen) ?? time;
  }

  function label(value: string): string {
    const { clock, turn_seconds } = parseClockCode(value) ?? {};
    if (!clock) return t.newMatch.time(turn_seconds ?? 0);
    if (clock.kind === 'days') return words.daysTile(clock.days ?? 0);
    return words.bankTile(t.newMatch.time(clock.seconds ?? 0), clock.increment ?? 0);
  }
</script>

{#if isOpen}
  <RadioGroup
    legend={words.kind}
    values={kinds}
    label={(value) => words.kinds[value]}
    bind:value={() => kind, (value) => choose(USUAL[value])}
  />
{/if}
<div>
  <RadioGroup
    legend={kind === 'turn' ? t.newMatch.clock : words.legends[kind]}
    hidesLegend={isOpen}
    values={codes}
    {label}
    note={kind === 'turn' ? undefined : words.notes[kind]}
    bind:value={() => code, choose}
  />
</div>
{#if !isOpen}<UnfoldButton onclick={() => (wasOpened = true)}>{words.more}</UnfoldButton>{/if}

<style>
  /* The words choose where a tile's line breaks, so that all the tiles look alike. */
  div :global(.face) {
    white-space: pre-line;
  }
</style>
