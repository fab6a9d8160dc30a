<!-- Turns Web Push on and off for this device, and sets its quiet hours. -->
<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import { readPin } from '../parents/pin';
  import PinField from '../parents/PinField.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import { pushObstacle, pushSettings, savePush, turnPushOff } from './push';
  import QuietHoursPicker, { NIGHT } from './QuietHoursPicker.svelte';
  import { words } from './words';

  const form = new Form(['pin']);
  const saved = new Resource(
    async () => session.user && pushSettings(),
    () => session.userId,
  );
  let obstacle = $state(pushObstacle());
  let quiet = $derived(saved.value ? saved.value.quiet : NIGHT);
  let pin = $state('');

  const isOn = $derived(Boolean(saved.value));
  const isSaved = $derived(JSON.stringify(quiet) === JSON.stringify(saved.value?.quiet));
  const problem = $derived.by(() => {
    const { code, field, reason } = refusalOf(form.error);
    if (field === 'endpoint') return words.push.problems.unknown_service;
    return code === 'push' ? lookUp(words.push.problems, reason) : undefined;
  });

  async function save(): Promise<void> {
    const chosen = quiet;
    await savePush(chosen, childMode.isOn ? readPin(pin) : undefined).finally(lookAgain);
    saved.value = { quiet: chosen };
  }

  async function turnOff(): Promise<void> {
    await turnPushOff();
    saved.value = null;
  }

  /** The player may have changed the permission in the system's settings. */
  function lookAgain(): void {
    obstacle = pushObstacle();
  }
</script>

<svelte:document onvisibilitychange={lookAgain} />

<Page title={t.options.notifications}>
  {#if !session.user}
    <div class="card stack centred">
      <p>{words.push.intro}</p>
      <SignInLinks />
    </div>
  {:else if obstacle}
    <div class="card stack">
      <p><strong>{words.push.obstacles[obstacle]}</strong></p>
      {#if obstacle === 'install' && session.user.guest}<p>{words.push.registerFirst}</p>{/if}
      <p>{words.push.inboxKeeps}</p>
    </div>
  {:else if saved.value === undefined}
    <LoadStatus error={saved.error} retry={() => saved.retry()} />
  {:else}
    <form
      class="card stack"
      onsubmit={(event) => form.submit(event, childMode.isOn ? { pin } : {}, save)}
    >
      <p>{words.push.intro}</p>
      <SuccessNotice text={isOn ? words.push.isOn : ''} />
      <QuietHoursPicker bind:value={quiet} />
      {#if childMode.isOn && !isSaved}
        <PinField hint={words.push.askParent} problem={form.problemWith('pin')} bind:value={pin} />
      {/if}
      {#if problem}
        <Notice>{t.common.sentences(problem, words.push.inboxKeeps)}</Notice>
      {:else}
        <ErrorNotice error={form.generalError} />
      {/if}
      {#if !isSaved}
        <button class="button primary big" disabled={form.busy}>
          {isOn ? words.push.save : words.push.turnOn}
        </button>
      {/if}
      {#if isOn}
        <button type="button" class="button" disabled={form.busy} onclick={() => form.run(turnOff)}>
          {words.push.turnOff}
        </button>
      {/if}
    </form>
  {/if}
</Page>
