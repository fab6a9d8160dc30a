<script lang="ts" module>
  import type { QuietHours } from './push-record';

  export const NIGHT: QuietHours = { from: '21:00', until: '08:00' };
</script>

<script lang="ts">
  import Switch from '../ui/Switch.svelte';
  import { words } from './words';

  const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);
  const ENDS = ['from', 'until'] as const;

  let { value = $bindable() }: { value: QuietHours | null } = $props();

  function choose(end: keyof QuietHours, time: string): void {
    value = { ...(value ?? NIGHT), [end]: time };
  }
</script>

<Switch
  label={words.push.quiet}
  note={words.push.quietNote}
  bind:checked={() => value !== null, (isOn) => (value = isOn ? NIGHT : null)}
/>
{#if value}
  <div class="button-row">
    {#each ENDS as end (end)}
      {const other = $derived(value[end === 'from' ? 'until' : 'from'])}
      <label>
        {words.push[end]}
        <select
          class="text-input"
          value={value[end]}
          onchange={({ currentTarget }) => choose(end, currentTarget.value)}
        >
          {#each HOURS as time (time)}<option value={time} disabled={time === other}>
              {time}
            </option>{/each}
        </select>
      </label>
    {/each}
  </div>
{/if}

<style>
  label {
    flex-basis: 0;
    font-weight: 600;
  }

  select {
    resize: none;
  }
</style>
