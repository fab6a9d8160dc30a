/** The words of the folders that bring their own, in a player's language. */

import { en as accountEn } from '../../src/account/words.en';
import { zh as accountZh } from '../../src/account/words.zh';
import { en as adminEn } from '../../src/admin/common/words.en';
import { zh as adminZh } from '../../src/admin/common/words.zh';
import { zh as shellZh } from '../../src/i18n/zh';
import { en as meetingEn } from '../../src/meeting/words.en';
import { zh as meetingZh } from '../../src/meeting/words.zh';
import { en as guideEn } from '../../src/parents/guide.en';
import { zh as guideZh } from '../../src/parents/guide.zh';
import { en as parentsEn } from '../../src/parents/words.en';
import { zh as parentsZh } from '../../src/parents/words.zh';
import { en as puzzlesEn } from '../../src/puzzles/words.en';
import { zh as puzzlesZh } from '../../src/puzzles/words.zh';
import { en as replayEn } from '../../src/replay/words.en';
import { zh as replayZh } from '../../src/replay/words.zh';
import { en as studyEn } from '../../src/study/words.en';
import { zh as studyZh } from '../../src/study/words.zh';
import { en as talkEn } from '../../src/talk/words.en';
import { zh as talkZh } from '../../src/talk/words.zh';
import type { Player } from './player';

const EN = {
  account: accountEn,
  admin: adminEn,
  meeting: meetingEn,
  guide: guideEn,
  parents: parentsEn,
  puzzles: puzzlesEn,
  replay: replayEn,
  study: studyEn,
  talk: talkEn,
};
const ZH = {
  account: accountZh,
  admin: adminZh,
  meeting: meetingZh,
  guide: guideZh,
  parents: parentsZh,
  puzzles: puzzlesZh,
  replay: replayZh,
  study: studyZh,
  talk: talkZh,
};

export function wordsOf({ t }: Player): typeof EN {
  return t === shellZh ? ZH : EN;
}
