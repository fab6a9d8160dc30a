<script lang="ts">
  import { api, offersPasswordReset } from '../api/client';
  import { bodyOf, isUnanswered } from '../api/error';
  import { anonymousApi, session } from '../api/session.svelte';
  import type { Session } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath, safeNext } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import TextField from '../ui/TextField.svelte';

  let { mode }: { mode: 'sign-in' | 'register' } = $props();

  const next = router.parameter('next');
  const form = new Form(['nickname', 'password', 'email']);
  let nickname = $state('');
  let password = $state('');
  let email = $state('');
  /** The nickname of a registration that had no answer. */
  let mayHaveRegistered: string | undefined;

  const registering = $derived(mode === 'register');
  const canReset = new Resource(async () => !registering && offersPasswordReset());
  const otherMode = $derived(registering ? 'sign-in' : 'register');
  const greeting = $derived.by(() => {
    if (session.user?.guest) return registering ? t.account.keepsRecord : t.account.leavesGuest;
    return registering ? t.account.welcome : t.account.welcomeBack;
  });

  function signIn(): Promise<Session> {
    return bodyOf(anonymousApi.POST('/api/v1/auth/login', { body: { login: nickname, password } }));
  }

  async function register(): Promise<Session> {
    // The last try may have made the account, whose nickname would now be refused as taken.
    const made = mayHaveRegistered === nickname && (await signIn().catch(() => null));
    if (made) return made;
    // A guest registers with its token, which is what keeps its record.
    const client = session.user?.guest ? api : anonymousApi;
    const body = { nickname, password, email: email.trim() || undefined };
    try {
      return await bodyOf(client.POST('/api/v1/auth/register', { body }));
    } catch (error) {
      if (isUnanswered(error)) mayHaveRegistered = body.nickname;
      throw error;
    }
  }

  async function send(): Promise<void> {
    session.begin(await (registering ? register() : signIn()));
    router.back(safeNext(next));
  }
</script>

<Page title={t.account[mode]}>
  <form
    class="card stack"
    onsubmit={(event) => form.submit(event, { nickname: nickname.trim(), password }, send)}
  >
    <div class="greeting">
      <Owl mood="happy" size={64} />
      <p>{greeting}</p>
    </div>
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
    {#if registering}
      <TextField
        label={t.account.email}
        problem={form.problemWith('email')}
        autocomplete="email"
        inputmode="email"
        bind:value={email}
      />
    {/if}
    <ErrorNotice error={form.generalError} />
    <button class="button primary big" disabled={form.busy}>{t.account[mode]}</button>
    {#if canReset.value}
      <p class="centred"><a href="/forgot">{t.account.forgot}</a></p>
    {/if}
    <p class="centred">
      {registering ? t.account.haveAccount : t.account.noAccount}
      <a href={accountPath(otherMode, next)} data-replace>{t.account[otherMode]}</a>
    </p>
  </form>
</Page>

<style>
  .greeting {
    display: flex;
    align-items: center;
    gap: 12px;
    font-weight: 500;
  }
</style>
