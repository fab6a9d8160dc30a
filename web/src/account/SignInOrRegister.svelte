<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath, safeNext } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import TextField from '../ui/TextField.svelte';
  import { Registration, signIn } from './registration';
  import { words } from './words';

  let { mode }: { mode: 'sign-in' | 'register' } = $props();

  const fromHere = router.fromHere();
  const next = router.parameter('next');
  const form = new Form(['nickname', 'password', 'email', 'invitation_code']);
  const registration = new Registration();
  const latestSettings = new Resource(() => site.refresh());
  let nickname = $state('');
  let password = $state('');
  let email = $state('');
  let code = $state('');
  let hasTried = $state(false);
  let isLeaving = $state(false);

  const registering = $derived(mode === 'register');
  const otherMode = $derived(registering ? 'sign-in' : 'register');
  const isClosed = $derived(site.settings.registration === 'closed');
  const needsCode = $derived(registering && site.settings.registration === 'code');
  const offersOtherMode = $derived(registering ? !childMode.isOn : !isClosed);
  const isRegistered = $derived(session.user?.guest === false && !form.busy && !isLeaving);
  const required = $derived({
    ...(needsCode && { invitation_code: code.trim() }),
    nickname: nickname.trim(),
    password,
  });
  const greeting = $derived.by(() => {
    if (session.user?.guest) return registering ? t.account.keepsRecord : t.account.leavesGuest;
    return registering ? t.account.welcome : t.account.welcomeBack;
  });

  async function register(): Promise<void> {
    hasTried = true;
    const optional = { email: email.trim() || undefined, invitation_code: code || undefined };
    try {
      if (await registration.send({ nickname, password, ...optional })) leave();
    } catch (error) {
      // The site may have begun to ask for a code since this form opened.
      if (refusalOf(error).field === 'invitation_code') latestSettings.retry();
      throw error;
    }
  }

  function send(): Promise<void> {
    return registering ? register() : signIn(nickname, password).then(leave);
  }

  function leave(): void {
    if (isLeaving) return;
    isLeaving = true;
    fromHere.back(safeNext(next));
  }
</script>

<Page title={t.account[mode]}>
  {#if registering && isRegistered}
    <div class="card stack centred">
      <Owl mood="happy" />
      <p role="alert"><strong>{words.register.done(session.user?.nickname ?? '')}</strong></p>
      {#if hasTried}<p>{words.register.firstTry}</p>{/if}
      <button class="button primary" onclick={leave}>{words.register.goOn}</button>
    </div>
  {:else if registering && isClosed}
    <div class="card stack centred">
      <Owl mood="asleep" />
      <p role="alert">{t.errors.reasons.registration_closed}</p>
      <a class="button primary" href="/" data-replace>{t.common.home}</a>
    </div>
  {:else}
    <form class="card stack" onsubmit={(event) => form.submit(event, required, send)}>
      <div class="greeting">
        <Owl mood="happy" size={64} />
        <p>{greeting}</p>
      </div>
      {#if needsCode}
        <TextField
          label={words.register.code}
          hint={words.register.codeHint}
          problem={form.problemWith('invitation_code')}
          autocomplete="off"
          bind:value={code}
        />
      {/if}
      <TextField
        label={registering ? t.account.nickname : t.account.login}
        hint={registering ? t.account.nicknameHint : undefined}
        problem={form.problemWith('nickname')}
        autocomplete="username"
        bind:value={nickname}
      />
      <TextField
        kind="secret"
        label={t.account.password}
        hint={registering ? t.account.passwordHint : undefined}
        problem={form.problemWith('password')}
        autocomplete={registering ? 'new-password' : 'current-password'}
        bind:value={password}
      />
      <!-- A child's own email could reset the parent's PIN. -->
      {#if registering && !childMode.isOn}
        <TextField
          label={t.account.email}
          hint={site.settings.password_reset ? words.register.emailHint : undefined}
          problem={form.problemWith('email')}
          autocomplete="email"
          inputmode="email"
          bind:value={email}
        />
      {/if}
      <ErrorNotice error={form.generalError} />
      <button class="button primary big" disabled={form.busy}>{t.account[mode]}</button>
      {#if !registering && site.settings.password_reset}
        <p class="centred"><a href="/forgot">{t.account.forgot}</a></p>
      {/if}
      {#if offersOtherMode}<p class="centred">
          {registering ? t.account.haveAccount : t.account.noAccount}
          <a href={accountPath(otherMode, next)} data-replace>{t.account[otherMode]}</a>
        </p>{/if}
    </form>
    {#if !registering}<a class="button" href="/card" data-replace>{t.clubs.card}</a>{/if}{/if}
</Page>

<style>
  .greeting {
    display: flex;
    align-items: center;
    gap: 12px;
    font-weight: 500;
  }
</style>
