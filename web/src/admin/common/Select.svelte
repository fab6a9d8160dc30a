<script lang="ts">
  interface Props {
    label: string;
    value: string;
    options: (readonly [value: string, name: string])[];
    onchange: (value: string) => void;
  }

  let { label, value, options, onchange }: Props = $props();

  const id = $props.id();
</script>

<div class="control-label">
  <label for={id}>{label}</label>
  <select {id} class="text-input" bind:value={() => value, onchange}>
    {#each options as [option, name] (option)}<option value={option}>{name}</option>{/each}
    <!-- An address may ask for something that is not on offer, and the list must not hide that. -->
    {#if !options.some(([option]) => option === value)}<option {value}>{value}</option>{/if}
  </select>
</div>
