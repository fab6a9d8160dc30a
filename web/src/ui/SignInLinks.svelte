<!-- The ways into an account, which lead back to this screen. -->
<script lang="ts">
  import { site } from '../api/site.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
</script>

<div class="button-row">
  <a class="button" href={accountPath('sign-in', router.path)}>{t.account['sign-in']}</a>
  {#if site.settings.registration !== 'closed'}
    <a class="button" href={accountPath('register', router.path)}>{t.account.register}</a>
  {/if}
</div>
