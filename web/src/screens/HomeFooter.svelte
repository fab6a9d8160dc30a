<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { isPupilsDevice } from '../device/remembered-pupils';
  import { t } from '../i18n/index.svelte';

  const { legal_line, privacy_notice } = $derived(site.settings);
</script>

<!-- A link is left out where the home screen has it higher up. -->
<footer>
  {#if !session.user?.pupil}
    <a href="/clubs">{t.clubs.title}</a>
    {#if session.user || !isPupilsDevice()}<a href="/card">{t.clubs.card}</a>{/if}
  {/if}
  {#if !childMode.isOn}<a href="/parents">{t.parents.forParents}</a>{/if}
  <a href="/about">{t.about.title}</a>
  {#if privacy_notice}<a href="/privacy">{t.site.privacy}</a>{/if}
  {#if legal_line}<p class="soft" dir="auto">{legal_line}</p>{/if}
</footer>

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding-inline: 8px;
    border-radius: 14px;
    background: var(--paper);
    text-align: center;
  }

  a {
    padding: 9px 12px;
  }

  p {
    width: 100%;
    padding-bottom: 8px;
  }
</style>
