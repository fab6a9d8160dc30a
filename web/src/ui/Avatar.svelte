<!-- A player's face. None of these animals is a piece in a game. -->
<script lang="ts">
  import type { SeatSummary } from '../api/types';
  import bear from '../art/bear.svg';
  import frog from '../art/frog.svg';
  import panda from '../art/panda.svg';
  import rabbit from '../art/rabbit.svg';
  import robot from '../art/robot.svg';
  import { assignAvatars } from './avatars';

  const ANIMALS = [bear, rabbit, panda, frog];

  interface Props {
    player: Partial<SeatSummary>;
    size: number;
    /** Those at the same table who get their own face first. */
    after?: SeatSummary[];
  }

  let { player, size, after = [] }: Props = $props();

  const face = $derived(
    assignAvatars([...after, player].map(({ user_id }) => user_id)).at(-1) ?? 0,
  );
</script>

<img src={player.bot ? robot : ANIMALS[face]} alt="" width={size} height={size} />
