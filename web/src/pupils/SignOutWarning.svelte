<!-- Says whom a new sign-in would replace. A pupil loses nothing by it, and needs no warning. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import Notice from '../ui/Notice.svelte';
  import { words } from './words';
</script>

{#if session.user?.guest}
  <Notice>{words.replacesGuest(session.user.nickname)}</Notice>
  {#if site.settings.registration !== 'closed'}
    <a href={accountPath('register', router.path)}>{words.keepGuest}</a>
  {/if}
{:else if session.user && !session.user.pupil}
  <Notice>{words.replacesUser(session.user.nickname)}</Notice>
{/if}
