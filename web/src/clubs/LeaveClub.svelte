<script lang="ts">
  import { session } from '../api/session.svelte';
  import { router } from '../app/router.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { words } from './common/words';
  import { takeOut } from './requests';

  let { id }: { id: string } = $props();

  async function leave(): Promise<void> {
    const fromHere = router.fromHere();
    await takeOut(id, session.userId ?? '');
    fromHere.replace('/clubs');
  }
</script>

<ActionDialog label={words.club.leave} isDestructive send={leave}>
  <p>{words.club.leaveNote}</p>
</ActionDialog>
