<!-- Child mode while it is on: today's time, and what a parent can change with the PIN. -->
<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { durationText } from '../i18n/duration';
  import { t } from '../i18n/index.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import ForgottenPin from './ForgottenPin.svelte';
  import MinutesPicker from './MinutesPicker.svelte';
  import { readPin } from './pin';
  import PinField from './PinField.svelte';
  import { endChildMode, saveChildMode } from './settings';
  import { words } from './words';

  const form = new Form(['pin']);
  let pin = $state('');

  // In two steps, so that news of the time left does not undo a choice that is being made.
  const savedMinutes = $derived(childMode.dailyMinutes);
  let minutes = $derived(savedMinutes);

  const timeText = $derived.by(() => {
    const left = childMode.secondsLeft;
    if (savedMinutes === null || left === null) return words.status.noLimit;
    const today = left > 0 ? words.status.left(durationText(t, left)) : words.status.usedUp;
    return t.common.sentences(words.status.limit(savedMinutes), today);
  });
</script>

<p>{timeText}</p>
<ActionDialog
  label={words.minutes.change}
  confirm={words.minutes.save}
  {form}
  required={{ pin }}
  send={() => saveChildMode(readPin(pin), minutes)}
>
  <MinutesPicker bind:value={minutes} />
  <PinField problem={form.problemWith('pin')} bind:value={pin} />
</ActionDialog>
<ActionDialog
  label={words.end.open}
  confirm={words.end.confirm}
  {form}
  required={{ pin }}
  send={() => endChildMode(readPin(pin))}
>
  <p>{words.end.note}</p>
  <PinField problem={form.problemWith('pin')} bind:value={pin} />
</ActionDialog>
<ForgottenPin />
