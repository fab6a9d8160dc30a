<!-- The ways to the album and the deck builder. -->
<script lang="ts">
  import { ALBUM_PATH, DECK_PATH } from './paths';
  import { words } from './words';
</script>

<div class="button-row">
  <a class="button" href={ALBUM_PATH}>{words.album.open}</a>
  <a class="button" href={DECK_PATH}>{words.stakes.change}</a>
</div>
