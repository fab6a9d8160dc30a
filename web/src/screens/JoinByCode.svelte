<script lang="ts">
  import { refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { router } from '../app/router.svelte';
  import { clubCodePath, friendCodePath, invitationPath } from '../app/routes';
  import { codeIn } from '../app/typed-code';
  import signpost from '../art/signpost.svg';
  import { CLUB_CODE_LENGTH, findClub } from '../clubs/common/club-codes';
  import { findCodeOwner, FRIEND_CODE_LENGTH } from '../friends/codes';
  import { t } from '../i18n/index.svelte';
  import { findInvitation } from '../meeting/invitations';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Page from '../ui/Page.svelte';
  import TextField from '../ui/TextField.svelte';

  const fromHere = router.fromHere();
  const form = new Form(['code']);
  let typed = $state('');

  const code = $derived(codeIn(typed));
  const isUnknown = $derived(refusalOf(form.error).code === 'not_found');

  async function find(): Promise<void> {
    fromHere.replace(await addressOf(code));
  }

  // Looked up here, so that a slip can be mended without typing the code again.
  async function addressOf(code: string): Promise<string> {
    // A pupil can use no friend code, so theirs is a card's.
    if (typed.includes('/card#') || (code.length === FRIEND_CODE_LENGTH && session.user?.pupil)) {
      return `/card#${code}`;
    }
    if (code.length === FRIEND_CODE_LENGTH) {
      // Only someone who is signed in may look one up. Its screen lets the others in first.
      if (session.user) await findCodeOwner(code);
      return friendCodePath(code);
    }
    if (code.length === CLUB_CODE_LENGTH) {
      if (session.user) await findClub(code);
      return clubCodePath(code);
    }
    await findInvitation(code);
    return invitationPath(code);
  }
</script>

<Page title={t.join.title}>
  <form class="card stack centred" onsubmit={(event) => form.submit(event, { code }, find)}>
    <img src={signpost} alt="" width="96" height="96" />
    <TextField
      label={t.join.code}
      hint={t.join.hint}
      problem={isUnknown ? t.join.unknown : form.problemWith('code')}
      autocomplete="off"
      bind:value={typed}
    />
    <ErrorNotice error={isUnknown ? null : form.generalError} />
    {#if isUnknown && code.length === FRIEND_CODE_LENGTH}
      <a class="button sunny" href="/card#{code}" data-replace>{t.clubs.card}</a>
    {/if}
    <button class="button primary big" disabled={form.busy}>{t.join.find}</button>
  </form>
</Page>
