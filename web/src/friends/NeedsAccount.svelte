<!-- Stands in for a screen about friends while nobody is signed in. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { Task } from '../app/async-state.svelte';
  import friend from '../art/friend.svg';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';

  let { text }: { text: string } = $props();

  const entering = new Task();
</script>

<div class="card stack centred">
  <img src={friend} alt="" width="96" height="96" />
  <p>{text}</p>
  {#if site.settings.guests}
    <button
      class="button primary big"
      disabled={entering.busy}
      onclick={() => entering.run(() => session.ensure())}
    >
      {t.home.guest}
    </button>
    <ErrorNotice error={entering.error} />
  {/if}
  <SignInLinks />
</div>
