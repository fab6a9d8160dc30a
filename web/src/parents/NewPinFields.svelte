<script lang="ts">
  import type { Form } from '../ui/form.svelte';
  import PinField from './PinField.svelte';
  import { words } from './words';

  interface Props {
    form: Form<'pin' | 'pin_again'>;
    pin: string;
    again: string;
  }

  let { form, pin = $bindable(), again = $bindable() }: Props = $props();
</script>

<PinField
  label={words.pin.new}
  hint={words.pin.hint}
  problem={form.problemWith('pin')}
  bind:value={pin}
/>
<PinField label={words.pin.again} problem={form.problemWith('pin_again')} bind:value={again} />
