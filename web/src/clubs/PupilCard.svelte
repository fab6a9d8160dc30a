<!-- One sign-in card. Eight fit on a sheet of A4 or Letter. -->
<script lang="ts">
  import Avatar from '../ui/Avatar.svelte';
  import QrPicture from '../ui/QrPicture.svelte';
  import { nameOf, type Person } from './common/members';
  import { words } from './common/words';

  let { pupil, code, club }: { pupil: Person; code: string; club: string } = $props();
</script>

<li>
  <div class="who">
    <Avatar player={pupil} size={44} />
    <div>
      <h2><bdi>{nameOf(pupil)}</bdi></h2>
      <p class="soft"><bdi>{pupil.nickname}</bdi> · <bdi>{club}</bdi></p>
    </div>
  </div>
  <div class="codes">
    <QrPicture link="{location.origin}/card#{code}" label={words.cards.qr(nameOf(pupil))} />
    <div>
      <p class="code" translate="no">{code.slice(0, 5)} {code.slice(5)}</p>
      <p class="soft">{words.cards.how(`${location.host}/card`)}</p>
      <p class="soft">{words.cards.secret}</p>
    </div>
  </div>
</li>

<style>
  li {
    --qr-size: 116px;
    padding: 12px;
    border: 2px dashed #9c8668;
    border-radius: 18px;
    background: #fff;
  }

  .who,
  .codes {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
  }

  .codes {
    margin-top: 8px;
  }

  .soft {
    font-size: 0.78rem;
  }

  .code {
    font:
      700 1.4rem/1.4 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }

  @media print {
    li {
      display: inline-block;
      width: 48%;
      min-height: 58mm;
      margin: 1.5mm 1%;
      vertical-align: top;
      break-inside: avoid;
    }
  }
</style>
