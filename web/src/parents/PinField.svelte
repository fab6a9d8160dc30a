<script lang="ts">
  import TextField from '../ui/TextField.svelte';
  import { words } from './words';

  interface Props {
    value: string;
    label?: string;
    hint?: string;
    problem?: string;
  }

  let { value = $bindable(), label = words.pin.label, hint, problem }: Props = $props();
</script>

<!-- A browser that remembered the PIN would fill it in for the child. -->
<TextField
  kind="secret"
  autocomplete="one-time-code"
  inputmode="numeric"
  {label}
  {hint}
  {problem}
  bind:value
/>
