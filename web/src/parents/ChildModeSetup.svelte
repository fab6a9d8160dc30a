<!-- What child mode is, and the dialog that turns it on. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import MinutesPicker from './MinutesPicker.svelte';
  import NewPinFields from './NewPinFields.svelte';
  import { readNewPin } from './pin';
  import { saveChildMode } from './settings';
  import { words } from './words';

  const form = new Form(['pin', 'pin_again']);
  let pin = $state('');
  let again = $state('');
  let minutes: number | null = $state(null);

  const recovery = $derived.by(() => {
    if (!site.settings.password_reset) return words.setup.noMail;
    const { email, email_status } = session.user ?? {};
    return email && email_status === 'confirmed' ? words.setup.byEmail(email) : words.setup.noEmail;
  });

  async function turnOn(): Promise<void> {
    const checked = readNewPin(pin, again);
    await session.ensure();
    await saveChildMode(checked, minutes);
  }
</script>

<p>{words.setup.intro}</p>
{#if session.user?.role === 'admin'}
  <p class="soft">{words.setup.administrator}</p>
{:else if !session.user && !site.settings.guests}
  <p class="soft">{words.setup.signInFirst}</p>
  <SignInLinks />
{:else}
  <ActionDialog
    label={words.setup.open}
    confirm={words.setup.confirm}
    isPrimary
    {form}
    required={{ pin, pin_again: again }}
    send={turnOn}
  >
    <p>{session.user ? words.setup.forUser(session.user.nickname) : words.setup.forNewGuest}</p>
    <NewPinFields {form} bind:pin bind:again />
    <MinutesPicker bind:value={minutes} />
    <p class="soft">{recovery}</p>
  </ActionDialog>
{/if}
