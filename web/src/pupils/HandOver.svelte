<!-- Where a teacher's link for a parent, `/hand-over#TOKEN`, leads. -->
<script lang="ts">
  import PasswordField from '../account/PasswordField.svelte';
  import { childMode } from '../api/child-mode.svelte';
  import { bodyOf } from '../api/error';
  import { anonymousApi, session } from '../api/session.svelte';
  import { LinkToken } from '../app/link-token.svelte';
  import { t } from '../i18n/index.svelte';
  import NewPinFields from '../parents/NewPinFields.svelte';
  import { checkPin, readNewPin } from '../parents/pin';
  import PinField from '../parents/PinField.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import SignOutWarning from './SignOutWarning.svelte';
  import { Tablet } from './tablet.svelte';
  import { words } from './words';

  const link = new LinkToken('hand-over');
  const form = new Form(['password', 'pin', 'pin_again']);
  /** Another child who is signed in here leaves only with their own parent's PIN. */
  const leaving = new Form(['pin']);
  let password = $state('');
  let pin = $state('');
  let again = $state('');
  let currentPin = $state('');
  let mayLeave = $state(false);

  const needsPin = $derived(childMode.isOn && !session.user?.pupil && !mayLeave);

  async function checkLeaving(): Promise<void> {
    await checkPin(currentPin);
    mayLeave = true;
  }

  async function send(): Promise<void> {
    const secrets = { password, pin: readNewPin(pin, again) };
    // The child who is about to be signed in is not one who must leave.
    mayLeave = true;
    await link.use((token) => {
      const body = { token, ...secrets };
      return session.enter(() => bodyOf(anonymousApi.POST('/api/v1/auth/hand-over', { body })));
    });
    if (link.hasWorked && session.userId) new Tablet().forget(session.userId);
  }
</script>

<Page title={words.handOver.title}>
  {#if link.hasWorked && session.user}
    <div class="card stack centred">
      <Avatar player={{ user_id: session.user.id, avatar: session.user.avatar }} size={96} />
      <p role="alert">{words.handOver.done}</p>
      <h2><bdi>{session.user.nickname}</bdi></h2>
      <a class="button primary big" href="/" data-replace>{t.common.home}</a>
      <a href="/parents" data-replace>{t.parents.forParents}</a>
    </div>
  {:else if link.isUsable && needsPin}
    <form
      class="card stack"
      onsubmit={(event) => leaving.submit(event, { pin: currentPin }, checkLeaving)}
    >
      <SignOutWarning />
      <PinField
        label={words.handOver.currentPin}
        problem={leaving.problemWith('pin')}
        bind:value={currentPin}
      />
      <ErrorNotice error={leaving.generalError} />
      <button class="button primary big" disabled={leaving.busy}>{words.handOver.take}</button>
    </form>
  {:else if link.isUsable}
    <form
      class="card stack"
      onsubmit={(event) => form.submit(event, { password, pin, pin_again: again }, send)}
    >
      <p>{words.handOver.intro}</p>
      <SignOutWarning />
      <PasswordField isNew problem={form.problemWith('password')} bind:value={password} />
      <NewPinFields {form} bind:pin bind:again />
      <ErrorNotice error={form.generalError} />
      <button class="button primary big" disabled={form.busy}>{words.handOver.take}</button>
    </form>
  {:else}
    <div class="card stack centred">
      <Owl mood="sad" />
      <p role="alert">{link.mayHaveWorked ? words.handOver.maybeDone : words.handOver.expired}</p>
      {#if session.user}
        <a class="button primary" href="/" data-replace>{t.common.home}</a>
      {:else}
        <a class="button primary" href="/sign-in" data-replace>{t.account['sign-in']}</a>
      {/if}
    </div>
  {/if}
</Page>
