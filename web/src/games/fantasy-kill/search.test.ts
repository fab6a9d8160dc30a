import { expect, test } from 'vitest';
import type { CatalogueCard, Element } from './model';
import { everyCard, findCards, type Search } from './search';

function card(
  en: string,
  zh: string,
  tier: number,
  top: number,
  element: Element | null,
): CatalogueCard {
  const art = { figure: '', ornament: '' };
  return {
    id: en,
    name: { en, zh },
    tier,
    top,
    right: 2,
    bottom: 2,
    left: 2,
    element,
    art,
    starter: false,
  };
}

const CARDS = [
  card('Moon Rabbit', '月宫兔', 2, 3, null),
  card('Ember Fox', '余烬狐', 3, 8, 'fire'),
  card('Sprout Rabbit', '嫩芽兔', 1, 7, 'wood'),
];

/** The first letters of the cards found. */
function found(search: Partial<Search>, language: 'en' | 'zh' = 'en'): string {
  const cards = findCards(CARDS, { ...everyCard('album'), ...search }, language);
  return cards.map(({ id }) => id[0]).join('');
}

test.each([
  ['  RABBIT ', 'MS'],
  ['ｅｍｂｅｒ\u3000Ｆｏｘ', 'E'],
  ['rabbit moon', 'M'],
  ['emberfox', 'E'],
  ['ember-fox', 'E'],
  ['嫩 芽，', 'S'],
  ['兔 moon', 'M'],
  ['wolf', ''],
  [' ', 'MES'],
])('"%s" finds %s', (text, cards) => {
  expect(found({ text })).toBe(cards);
});

test.each<[Partial<Search>, string]>([
  [{ element: 'none' }, 'M'],
  [{ tier: 3 }, 'E'],
  [{ from: 10, to: 7 }, 'ES'],
  [{ edge: 'top', to: 3 }, 'M'],
  [{ order: 'strength' }, 'ESM'],
  [{ order: 'tier' }, 'EMS'],
  [{ order: 'element' }, 'SEM'],
  [{ order: 'name' }, 'EMS'],
])('%j gives %s', (search, cards) => {
  expect(found(search)).toBe(cards);
});

test('Chinese names go by pinyin', () => {
  expect(found({ order: 'name' }, 'zh')).toBe('SEM');
});
