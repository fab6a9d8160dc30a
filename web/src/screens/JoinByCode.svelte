<script lang="ts">
  import { refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { router } from '../app/router.svelte';
  import { clubCodePath, friendCodePath, invitationCode, invitationPath } from '../app/routes';
  import signpost from '../art/signpost.svg';
  import { CLUB_CODE_LENGTH, findClub } from '../clubs/common/club-codes';
  import { findCodeOwner, FRIEND_CODE_LENGTH } from '../friends/codes';
  import { t } from '../i18n/index.svelte';
  import { findInvitation } from '../meeting/invitations';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Page from '../ui/Page.svelte';
  import TextField from '../ui/TextField.svelte';

  const form = new Form(['code']);
  let typed = $state('');

  const code = $derived(invitationCode(typed));
  const isUnknown = $derived(refusalOf(form.error).code === 'not_found');

  // Looked up here, so that a slip can be mended without typing the code again.
  async function find(): Promise<void> {
    // A pupil can use no friend code, so theirs is a card's.
    if (typed.includes('/card#') || (code.length === FRIEND_CODE_LENGTH && session.user?.pupil)) {
      router.replace(`/card#${code}`);
    } else if (code.length === FRIEND_CODE_LENGTH) {
      // Only someone who is signed in may look one up. Its screen lets the others in first.
      if (session.user) await findCodeOwner(code);
      router.replace(friendCodePath(code));
    } else if (code.length === CLUB_CODE_LENGTH) {
      if (session.user) await findClub(code);
      router.replace(clubCodePath(code));
    } else {
      await findInvitation(code);
      router.replace(invitationPath(code));
    }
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
