import { expect, test } from 'vitest';
import { zh as accountZh } from './account/words.zh';
import { zh as adminZh } from './admin/common/words.zh';
import { zh as challengesZh } from './challenges/words.zh';
import { zh as clubsZh } from './clubs/common/words.zh';
import { zh as friendsZh } from './friends/words.zh';
import { zh as douDizhuLessonsZh } from './games/dou-dizhu/lesson-words.zh';
import { zh as fantasyKillLessonsZh } from './games/fantasy-kill/lesson-words.zh';
import { zh as gameZh } from './games/forest-ambush/words.zh';
import { zh as gomokuLessonsZh } from './games/gomoku/lesson-words.zh';
import { zh as tableZh } from './i18n/table-words.zh';
import { zh } from './i18n/zh';
import { zh as charactersZh } from './ladder/characters.zh';
import { zh as ladderZh } from './ladder/words.zh';
import { zh as lessonsZh } from './lessons/words.zh';
import { zh as meetingZh } from './meeting/words.zh';
import { zh as notificationsZh } from './notifications/words.zh';
import { zh as guideZh } from './parents/guide.zh';
import { zh as parentsZh } from './parents/words.zh';
import { zh as pupilsZh } from './pupils/words.zh';
import { zh as puzzlesZh } from './puzzles/words.zh';
import { zh as replayZh } from './replay/words.zh';
import { zh as aboutZh } from './screens/about-words.zh';
import { zh as fairDealZh } from './table/fair-deal-words.zh';
import { zh as talkZh } from './talk/words.zh';
import { zh as tournamentsZh } from './tournaments/words.zh';

function textsIn(words: unknown): string[] {
  if (typeof words === 'function') return [String(words([], [], [], []))];
  return typeof words === 'string' ? [words] : Object.values(words as object).flatMap(textsIn);
}

test('no English is left in the Chinese words', () => {
  const english = textsIn([
    zh,
    fairDealZh,
    aboutZh,
    tableZh,
    gameZh,
    meetingZh,
    friendsZh,
    challengesZh,
    notificationsZh,
    puzzlesZh,
    replayZh,
    talkZh,
    tournamentsZh,
    pupilsZh,
    clubsZh,
    accountZh,
    adminZh,
    parentsZh,
    guideZh,
    charactersZh,
    ladderZh,
    lessonsZh,
    gomokuLessonsZh,
    douDizhuLessonsZh,
    fantasyKillLessonsZh,
  ]).filter((text) => /[a-z]{2}/i.test(text));
  expect(english).toEqual([
    'EN',
    'English',
    '邮箱地址的格式是 name@example.com。',
    '指纹（SHA-256）',
    '导出 CSV',
  ]);
});
