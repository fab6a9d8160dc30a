<!-- Child mode, and what a parent should know of the site. It needs no account. -->
<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { session } from '../api/session.svelte';
  import { t } from '../i18n/index.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import ChildModeControls from './ChildModeControls.svelte';
  import ChildModeSetup from './ChildModeSetup.svelte';
  import { guide } from './guide';
  import { words } from './words';

  const TOPICS = ['contact', 'stored', 'clubs', 'deleting', 'limits'] as const;
</script>

<Page title={t.parents.forParents}>
  <section class="card stack">
    <h2><Icon name="shield" />{t.parents.childMode}</h2>
    <SuccessNotice text={childMode.isOn ? words.status.on(session.user?.nickname ?? '') : ''} />
    {#if session.user?.pupil}<p>{guide.clubs.ofPupil}</p>{:else if childMode.isOn}<ChildModeControls
      />{:else}<ChildModeSetup />{/if}
  </section>
  {#each TOPICS as topic (topic)}
    <section class="card stack">
      <h2>{guide[topic].title}</h2>
      {#each guide[topic].paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
      {#if topic === 'stored'}
        <a href="/privacy">{t.site.privacy}</a>
      {:else if topic === 'deleting' && session.user}
        <a class="button" href="/account">{t.account.mine}</a>
      {/if}
    </section>
  {/each}
</Page>

<style>
  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
  }
</style>
