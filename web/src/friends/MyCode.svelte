<!-- The player's own friend code, to show or to send. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { friendCodePath } from '../app/routes';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import ShareCode from '../ui/ShareCode.svelte';
  import { myFriendCode, replaceFriendCode } from './codes';
  import NeedsAccount from './NeedsAccount.svelte';
  import { words } from './words';

  const code = new Resource(
    async () => session.user && myFriendCode(),
    () => session.userId,
  );

  async function replace(): Promise<void> {
    try {
      code.value = await replaceFriendCode();
    } catch (error) {
      // If only the answer was lost, the code on the screen no longer works.
      code.retry();
      throw error;
    }
  }
</script>

<Page title={words.addOne}>
  {#if !session.user}
    <NeedsAccount text={words.signedOut} />
  {:else if code.value}
    <div class="card stack centred">
      <p>{words.code.show}</p>
      <ShareCode
        code={code.value}
        link={location.origin + friendCodePath(code.value)}
        labels={words.code}
      />
    </div>
    <a class="button sunny" href="/join"><Icon name="key" />{words.code.enter}</a>
    <ActionDialog label={words.code.replace} send={replace}>
      <p>{words.code.replaceNote}</p>
    </ActionDialog>
  {:else}
    <LoadStatus error={code.error} retry={() => code.retry()} />
  {/if}
</Page>
