<!-- A player's face. Each user keeps the same animal, and none of them is a piece in a game. -->
<script lang="ts">
  import type { SeatSummary } from '../api/types';
  import bear from '../art/bear.svg';
  import frog from '../art/frog.svg';
  import panda from '../art/panda.svg';
  import rabbit from '../art/rabbit.svg';
  import robot from '../art/robot.svg';

  const ANIMALS = [bear, rabbit, panda, frog];

  interface Props {
    player: Partial<SeatSummary>;
    size: number;
    /** Tells apart the people who share one account on one phone. */
    variant?: number;
  }

  let { player, size, variant = 0 }: Props = $props();

  const hash = $derived([...(player.user_id ?? '')].reduce((sum, c) => sum + c.charCodeAt(0), 0));
</script>

<img
  src={player.bot ? robot : ANIMALS[(hash + variant) % ANIMALS.length]}
  alt=""
  width={size}
  height={size}
/>
