import { CAMPS, areConnected } from '../src/games/forest-ambush/geometry';
import { COLOURS, pieceAt, readMove } from '../src/games/forest-ambush/model';
import { expect, test } from './support/fixtures';
import { expectBoardToShow, flipUntil, TUTORIAL } from './support/forest-ambush';
import type { Player } from './support/player';

test.use({ reducedMotion: 'no-preference' });

/** A legal step into a camp that an enemy stands beside. A full board always has one. */
function stepBesideEnemy({ match }: Player): { from: string; camp: string; enemy: string } {
  for (const { from, to: camp } of match.legal.map(readMove)) {
    if (!from || !camp || !CAMPS.includes(camp)) continue;
    const enemy = Object.keys(match.view.board).find(
      (point) =>
        areConnected(point, camp) &&
        pieceAt(match.view, point)?.colour !== COLOURS[match.turn ?? 0],
    );
    if (enemy) return { from, camp, enemy };
  }
  throw new Error('No camp has both colours beside it.');
}

async function openLesson(player: Player, id: string): Promise<string> {
  await player.page.addInitScript(() => localStorage.removeItem('ambush.progress'));
  await player.page.goto('/games/forest-ambush/tutorial');
  for (const step of TUTORIAL.steps) {
    if (step.id === id) return step.action;
    await player.press('Next');
  }
  throw new Error(`There is no lesson ${id}.`);
}

/** Starts collecting the names of the CSS animations that run, without Svelte's prefixes. */
async function recordAnimations({ page }: Player): Promise<() => Promise<string[]>> {
  const names = await page.evaluateHandle(() => {
    const seen: string[] = [];
    const earlier = new Set(document.getAnimations());
    // A busy machine may draw no frame during a short animation, and then sends no event for it.
    const note = (): void => {
      for (const animation of document.getAnimations()) {
        if (!(animation instanceof CSSAnimation) || earlier.has(animation)) continue;
        earlier.add(animation);
        seen.push(animation.animationName.replace(/^svelte-\w+-/, ''));
      }
    };
    new MutationObserver(note).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    return seen;
  });
  return () => names.jsonValue();
}

for (const [hand, tag] of Object.entries({ finger: [], mouse: ['@desktop'] })) {
  test(
    `marks, dragging by ${hand}, the last move, and refusals in plain words`,
    { tag },
    async ({ player }) => {
      const { page } = player;
      await player.start('phone');
      await flipUntil(player, 0);
      const { from, camp, enemy } = stepBesideEnemy(player);
      const { legal, view } = player.match;

      await player.touch(player.point(from));
      const targets = legal.map(readMove).filter((move) => move.from === from);
      await expect(page.locator('[data-point]:is(.step, .attack)')).toHaveCount(targets.length);
      for (const { to = '' } of targets) {
        await expect(player.point(to)).toHaveAccessibleName(
          view.board[to] ? /attack$/ : /move here$/,
        );
      }

      await player.drag(from, camp);
      await player.untilMatch((match) => match.last?.action === `${from}-${camp}`);
      await expect(player.point(camp)).toHaveClass(/last/);

      const sheltered = player.words.animals[pieceAt(view, from)?.rank ?? 1];
      await player.tapAction(`${enemy}-${camp}`);
      await expect(player.prompt).toHaveText(`The ${sheltered} is safe in a camp.`);
      await player.drag(enemy, enemy.startsWith('a') || enemy.startsWith('b') ? 'e3' : 'a3');
      await expect(player.prompt).toContainText('moves one step along a path.');
      await expectBoardToShow(player, player.match.view);
      expect(player.match.seq).toBe(21);
    },
  );
}

test('the tap that follows a quick drag is never swallowed', async ({ player }) => {
  await openLesson(player, 'step');
  // The browser took only some drags for a fling, so one round would prove little.
  for (let round = 0; round < 20; round += 1) {
    await player.drag('c1', 'b2');
    const { x, y } = await player.centreOf('c1');
    await player.page.touchscreen.tap(x, y);
    await expect(player.page.getByRole('gridcell', { selected: true })).toHaveCount(1);
  }
});

test('dusk falls with the last bush, and a capture shows in the roster and the score', async ({
  player,
}) => {
  const { page, words } = player;
  await player.start('phone', 'Dusk');
  await flipUntil(player, 1);
  await expect(page.locator('.board.dusk')).toHaveCount(0);
  await flipUntil(player, 0);
  await expect(page.getByRole('alert')).toContainText('Dusk falls! The camps are no longer safe.');
  await expect(page.locator('.board.dusk')).toHaveCount(1);

  const findAttack = (): string | undefined =>
    player.match.legal.find((action) => player.match.view.board[readMove(action).to ?? '']);
  while (!findAttack()) await player.play(player.match.legal[0] as string);
  const attack = findAttack() as string;
  const victim = pieceAt(player.match.view, readMove(attack).to);
  const seat = player.match.turn as 0 | 1;
  await player.play(attack);

  const card = (index: number): ReturnType<typeof page.locator> =>
    page.getByRole('region', { name: index === 0 ? 'Red' : 'Black' });
  const rank = victim?.rank ?? 1;
  await expect(card(1 - seat).getByRole('img')).toHaveAccessibleName(
    `Captured: ${words.animals[rank]}`,
  );
  await expect(card(seat).locator('.score strong')).toHaveText(String(TUTORIAL.points[rank]));
});

test('the board is played and told by keyboard alone', { tag: '@desktop' }, async ({ player }) => {
  const { page } = player;
  const keys = async (...names: string[]): Promise<void> => {
    for (const name of names) await page.keyboard.press(name);
  };
  await player.start('phone');
  await player.control('Options').focus();
  await keys('Tab');
  await expect(player.point('c3')).toBeFocused();

  await keys('ArrowUp', 'Enter');
  await expect(
    page.locator('[aria-live]').filter({ hasText: / flipped c4: (red|black) / }),
  ).toHaveCount(1);
  const isMine = (): boolean => player.match.legal.includes('c4-c3');
  await player.untilMatch((match) => match.seq === 1);
  if (!isMine()) await keys('ArrowUp', 'Space', 'ArrowDown');
  await player.untilMatch(isMine);

  await keys('Enter');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(/^c4/);
  await keys('Escape');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
  await keys('Enter', 'ArrowDown', 'Enter');
  await player.untilMatch((match) => match.last?.action === 'c4-c3');
  await keys('Tab');
  await expect(player.control('Pause')).toBeFocused();
});

test('the tutorial teaches every lesson by doing, and holds out for the right move', async ({
  player,
}) => {
  await openLesson(player, 'flip');
  await expect(player.prompt).toContainText('Tap this one');
  await player.tapAction('flip:a4');
  await expect(player.prompt).toHaveText('Follow the hand this time!');

  const lessons: Record<string, { done: string }> = player.words.tutorial.lessons;
  for (const { id, action, view, after } of TUTORIAL.steps) {
    await expectBoardToShow(player, view);
    await player.tapAction(action);
    await expect(player.prompt).toContainText(lessons[id]?.done ?? `words for ${id}`);
    if (id === 'camp_safe') await expect(player.prompt).toContainText('The fox is safe in a camp.');
    await expectBoardToShow(player, after?.view ?? view);
    await player.press(id === 'win' ? 'Finish' : 'Next');
  }
  await player.press('Play the computer');
  await expect(player.control('Start')).toBeVisible();
});

test('flips, captures and explosions animate, with the chosen move effect', async ({ player }) => {
  const cases = [
    ['flip', 'Hop', ['reveal', 'scatter']],
    ['step', 'Slide', ['slide']],
    ['capture', 'Hop', ['hop', 'knocked-out', 'float-up']],
    ['bomb', 'Whirl', ['whirl', 'blast', 'float-up']],
  ] as const;
  for (const [lesson, effect, expected] of cases) {
    await player.page.goto('/options');
    await player.press(effect);
    const action = await openLesson(player, lesson);
    await player.point('c3').waitFor();
    const animations = await recordAnimations(player);
    await player.tapAction(action);
    await expect.poll(animations).toEqual(expect.arrayContaining([...expected]));
  }
});

test('with reduced motion nothing moves, but the points still show', async ({ newPlayer }) => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  const action = await openLesson(player, 'capture');
  const animations = await recordAnimations(player);
  await player.tapAction(action);
  await expect(player.page.getByText('+30')).toHaveCSS('opacity', '1');
  await expect(player.page.getByText('+30')).toBeHidden();
  expect(await animations()).toEqual([]);
});

test('the rules show who eats whom', async ({ player }) => {
  await player.page.goto('/games/forest-ambush/help');
  await player.press('rat');
  const victims = (name: string): Promise<string[]> =>
    player.page.getByRole('list', { name }).locator('.visually-hidden').allTextContents();
  expect(await victims('Eats')).toEqual(['elephant']);
  expect(await victims('Both go')).toEqual(['rat', 'bomb']);
});
