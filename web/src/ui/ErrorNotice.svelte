<!-- Why a button's work failed, if it did. -->
<script lang="ts">
  import { refusalOf } from '../api/error';
  import { refusalText } from '../api/refusal-text';
  import { t } from '../i18n/index.svelte';
  import Notice from './Notice.svelte';
  import SignInLinks from './SignInLinks.svelte';

  let { error }: { error: unknown } = $props();
</script>

{#if error}<Notice>{refusalText(t, refusalOf(error))}</Notice>{/if}
{#if refusalOf(error).reason === 'guests_off'}<SignInLinks />{/if}
