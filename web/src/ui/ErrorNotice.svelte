<!-- Why a button's work failed, if it did. -->
<script lang="ts">
  import { refusalOf } from '../api/error';
  import { explain } from '../api/refusal-text';
  import { t } from '../i18n/index.svelte';
  import Notice from './Notice.svelte';

  let { error }: { error: unknown } = $props();
</script>

{#if error}<Notice>{explain(t, refusalOf(error))}</Notice>{/if}
