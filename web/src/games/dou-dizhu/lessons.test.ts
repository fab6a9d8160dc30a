/** The lessons' script. The rules play it out, and `npx vitest run lessons.test -u` saves that. */

import { expect, test } from 'vitest';
import type { Frame } from '../../engine/calls';
import type { Lesson } from '../../match/course';
import { lessonFile, playOpen } from '../../match/course.testing';
import { cardsFor, isJoker, RANKS, ranksOf } from './cards';
import { dealAfter } from './deal.testing';
import { en } from './lesson-words.en';
import { PASS, type Card, type Effects, type PlayKind, type View } from './model';

type Id = keyof typeof en.lessons;

/** The landlord's hand, and then the peasants' in turn. */
const HANDS = ['34456789TTTJQAAAA2BR', '334555666778TJJ22', '34788999JQQQKKKK2'];
const KITTY = '3Q2';

/** One whole deal as its landlord: a lesson's move, the replies, and the kind of play it teaches. */
const DEAL: [Id, string, PlayKind | undefined][] = [
  ['single', '3 8 J', 'solo'],
  ['beat', 'Q pass pass', 'solo'],
  ['pair', '44 22 pass', 'pair'],
  ['pass', 'pass 4555 3999', undefined],
  ['trio', 'TTTJ pass 4QQQ', 'trio_solo'],
  ['bomb', 'AAAA pass pass', 'bomb'],
  ['straight', '56789 pass KKKK', 'solo_chain'],
  ['rocket', 'BR pass pass', 'rocket'],
  ['win', '2', 'solo'],
];

const actionsIn = (line: string): string[] =>
  line.split(' ').map((ranks) => (ranks === PASS ? PASS : `play:${ranks}`));

function dealtTo(landlord: number): Frame {
  let deck = RANKS.flatMap((rank) => (isJoker(rank) ? [rank] : [...'shdc'].map((it) => rank + it)));
  const dealt = HANDS.map((ranks): Card[] => {
    const hand = cardsFor(ranks, deck) ?? [];
    deck = deck.filter((card) => !hand.includes(card));
    return hand;
  });
  const hands = dealt.map((_, seat) => dealt[(seat - landlord + 3) % 3] ?? []);
  const counts = hands.map((hand) => hand.length);
  const kitty = cardsFor(KITTY, dealt[0] ?? []);
  const view = { hands, counts, landlord, kitty, history: [], open: true };
  return { view, turn: landlord, last: null, legal: [], result: null };
}

/** The frame of the seat to act, or else the one after `action`. Every hand is in it. */
function play({ view, turn }: Frame, action?: string): Frame {
  const [seat, open] = [turn ?? 0, view as View];
  const position = { game: 'dou-dizhu', options: {}, seat };
  return playOpen({ ...position, view: { ...open, hand: open.hands?.[seat] } }, action);
}

function playLine(from: Frame, line: string): Frame[] {
  let frame = from;
  return actionsIn(line).map((action) => (frame = play(frame, action)));
}

/** As at a real table, with the other hands hidden. */
function asSeen(frame: Frame): Frame {
  const view = frame.view as View;
  return { ...frame, view: { ...view, hand: view.hands?.[0], hands: null, open: undefined } };
}

function lessonOf(id: Id, position: Frame, frames: Frame[]): Lesson {
  const answers = { [frames[0]?.last?.action ?? '']: frames };
  return { id, options: {}, position, answers, refusals: {}, isGuided: id === 'single' };
}

function biddingLesson(): Lesson {
  const after = (...moves: string[]): Frame => dealAfter({}, moves);
  return lessonOf('bid', after(), [{ ...after('bid:3'), legal: [] }]);
}

function playOut(): Lesson[] {
  const lessons = [biddingLesson()];
  const add = (id: Id, before: Frame, line: string): Frame => {
    const frames = playLine(before, line);
    lessons.push(lessonOf(id, asSeen(play(before)), frames.map(asSeen)));
    return frames.at(-1) ?? before;
  };
  DEAL.reduce((before, [id, line]) => add(id, before, line), dealtTo(0));
  add('partner', playLine(dealtTo(1), '44 JJ')[1] as Frame, 'pass pass');
  return lessons;
}

const LESSONS = playOut();

function partsOf(wanted: Id): { before: Frame; view: View; own: Frame; last: Frame } {
  const { position, answers } = LESSONS.find(({ id }) => id === wanted) as Lesson;
  const frames = Object.values(answers).flat();
  const [own, last] = [frames[0], frames.at(-1)] as [Frame, Frame];
  return { before: position, view: position.view as View, own, last };
}

test('the lessons are what the rules make of the script', async () => {
  expect(LESSONS.map(({ id }) => id)).toEqual(Object.keys(en.lessons));
  expect(LESSONS.map(({ position }) => position.turn)).toEqual(LESSONS.map(() => 0));
  await expect(lessonFile(LESSONS)).toMatchFileSnapshot('lessons.json');
});

test.each(DEAL)('in %s, the move is the kind of play that the words name', (id, _, kind) => {
  expect((partsOf(id).own.last?.effects as Effects).kind).toBe(kind);
});

test('a bid of 3 on jokers and 2s wins the kitty', () => {
  const { view, own } = partsOf('bid');
  expect(ranksOf(view.hand ?? [])).toMatch(/22BR$/);
  expect(own.view).toMatchObject({ landlord: 0, counts: [20, 17, 17] });
});

test('only the best cards could answer the 2s, a bomb doubles, and the last card wins', () => {
  expect([...partsOf('pass').before.legal].sort()).toEqual([PASS, 'play:AAAA', 'play:BR']);
  const bomb = partsOf('bomb');
  expect((bomb.own.view as View).multiplier).toBe(2 * bomb.view.multiplier);
  expect(partsOf('win').last.result?.winners).toEqual([0]);
});

test('the player could beat their partner, who leads next if they do not', () => {
  const { before, view, last } = partsOf('partner');
  expect([view.landlord, view.history.at(-1)?.seat, last.turn]).toEqual([1, 2, 2]);
  expect(before.legal).toContain('play:QQ');
});
