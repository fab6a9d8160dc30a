<!-- Signs a pupil in: by a tap on their animal, by a typed code, or by a card's link, `/card#CODE`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { childMode } from '../api/child-mode.svelte';
  import { refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { router } from '../app/router.svelte';
  import { codeIn } from '../app/typed-code';
  import picture from '../art/sign-in-card.svg';
  import type { RememberedPupil } from '../device/remembered-pupils';
  import { t } from '../i18n/index.svelte';
  import { checkPin } from '../parents/pin';
  import PinField from '../parents/PinField.svelte';
  import { words as parents } from '../parents/words';
  import Dialog from '../ui/Dialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import TextField from '../ui/TextField.svelte';
  import PupilTiles from './PupilTiles.svelte';
  import SignOutWarning from './SignOutWarning.svelte';
  import { Tablet } from './tablet.svelte';
  import { words } from './words';

  const fromHere = router.fromHere();
  const tablet = new Tablet();
  const form = new Form(['code', 'pin']);
  let typed = $state('');
  let pin = $state('');
  /** Whose tile was tapped, unless the code was typed or scanned. */
  let tapped: RememberedPupil | null = $state.raw(null);
  let isAsking = $state(false);

  const code = $derived.by(() => tapped?.code ?? codeIn(typed));
  const refusal = $derived(refusalOf(form.error));
  const isWrong = $derived(
    refusal.code === 'bad_credentials' || (refusal.code === 'invalid' && refusal.field === 'code'),
  );

  if (session.user?.pupil) tablet.remember(session.user);

  // The code leaves the address at once, where it could be seen or shared.
  $effect(() => {
    const scanned = router.sheet;
    if (!scanned) return;
    untrack(() => {
      typed = scanned;
      tapped = null;
      router.replace(location.pathname);
      void form.run(begin);
    });
  });

  async function begin(): Promise<void> {
    // The cookie may still bring back someone who would be replaced.
    await session.resume();
    if (session.user && !session.user.pupil) isAsking = true;
    else await enter();
  }

  async function confirm(): Promise<void> {
    if (childMode.isOn) await checkPin(pin);
    isAsking = false;
    await enter();
  }

  async function enter(): Promise<void> {
    await tablet.signIn(code);
    fromHere.replace('/');
  }

  function choose(pupil: RememberedPupil): void {
    if (form.busy) return;
    if (pupil.user_id === session.userId) return router.replace('/');
    tapped = pupil;
    void form.run(begin);
  }

  function submit(event: Event): void {
    tapped = null;
    form.submit(event, { code }, begin);
  }
</script>

<Page title={words.card.title}>
  {#if tapped && isWrong}
    <Notice>{words.card.replaced(tapped.nickname)}</Notice>
  {:else if tapped && !isAsking}
    <ErrorNotice error={form.generalError} />
  {/if}
  {#if tablet.pupils.length > 0}<PupilTiles {tablet} {choose} />{/if}
  <form class="card stack centred" onsubmit={submit}>
    {#if tablet.pupils.length === 0}<img src={picture} alt="" width="112" height="112" />{/if}
    <TextField
      label={words.card.code}
      hint={words.card.hint}
      problem={isWrong && !tapped ? words.card.wrong : form.problemWith('code')}
      autocomplete="off"
      bind:value={typed}
    />
    {#if !isWrong && !tapped && !isAsking}<ErrorNotice error={form.generalError} />{/if}
    <button class="button primary big" disabled={form.busy}>{words.card.enter}</button>
  </form>
</Page>

{#if isAsking}
  <Dialog title={words.card.title} onclose={() => (isAsking = false)}>
    <form
      class="stack"
      onsubmit={(event) => form.submit(event, childMode.isOn ? { pin } : {}, confirm)}
    >
      <SignOutWarning />
      {#if childMode.isOn}
        <PinField hint={parents.pin.toSignOut} problem={form.problemWith('pin')} bind:value={pin} />
      {/if}
      <ErrorNotice error={form.generalError} />
      <div class="button-row">
        <button type="button" class="button" onclick={() => (isAsking = false)}>
          {t.common.cancel}
        </button>
        <button class="button primary" disabled={form.busy}>{words.card.enter}</button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  form.card :global(input) {
    font-size: 1.5rem;
    font-weight: 600;
    letter-spacing: 0.1em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
