/** The words of the folders that bring their own, in a player's language. */

import { en as accountEn } from '../../src/account/words.en';
import { zh as accountZh } from '../../src/account/words.zh';
import { en as adminEn } from '../../src/admin/common/words.en';
import { zh as adminZh } from '../../src/admin/common/words.zh';
import { en as challengesEn } from '../../src/challenges/words.en';
import { zh as challengesZh } from '../../src/challenges/words.zh';
import { en as clubsEn } from '../../src/clubs/common/words.en';
import { zh as clubsZh } from '../../src/clubs/common/words.zh';
import { en as friendsEn } from '../../src/friends/words.en';
import { zh as friendsZh } from '../../src/friends/words.zh';
import { en as douDizhuCourseEn } from '../../src/games/dou-dizhu/lesson-words.en';
import { zh as douDizhuCourseZh } from '../../src/games/dou-dizhu/lesson-words.zh';
import { en as douDizhuEn } from '../../src/games/dou-dizhu/words.en';
import { zh as douDizhuZh } from '../../src/games/dou-dizhu/words.zh';
import { en as fantasyKillCourseEn } from '../../src/games/fantasy-kill/lesson-words.en';
import { zh as fantasyKillCourseZh } from '../../src/games/fantasy-kill/lesson-words.zh';
import { en as gomokuCourseEn } from '../../src/games/gomoku/lesson-words.en';
import { zh as gomokuCourseZh } from '../../src/games/gomoku/lesson-words.zh';
import { en as ladderEn } from '../../src/ladder/words.en';
import { zh as ladderZh } from '../../src/ladder/words.zh';
import { en as lessonsEn } from '../../src/lessons/words.en';
import { zh as lessonsZh } from '../../src/lessons/words.zh';
import { en as meetingEn } from '../../src/meeting/words.en';
import { zh as meetingZh } from '../../src/meeting/words.zh';
import { en as notificationsEn } from '../../src/notifications/words.en';
import { zh as notificationsZh } from '../../src/notifications/words.zh';
import { en as guideEn } from '../../src/parents/guide.en';
import { zh as guideZh } from '../../src/parents/guide.zh';
import { en as parentsEn } from '../../src/parents/words.en';
import { zh as parentsZh } from '../../src/parents/words.zh';
import { en as pupilsEn } from '../../src/pupils/words.en';
import { zh as pupilsZh } from '../../src/pupils/words.zh';
import { en as puzzlesEn } from '../../src/puzzles/words.en';
import { zh as puzzlesZh } from '../../src/puzzles/words.zh';
import { en as replayEn } from '../../src/replay/words.en';
import { zh as replayZh } from '../../src/replay/words.zh';
import { en as aboutEn } from '../../src/screens/about-words.en';
import { zh as aboutZh } from '../../src/screens/about-words.zh';
import { en as studyEn } from '../../src/study/words.en';
import { zh as studyZh } from '../../src/study/words.zh';
import { en as talkEn } from '../../src/talk/words.en';
import { zh as talkZh } from '../../src/talk/words.zh';
import { en as tournamentsEn } from '../../src/tournaments/words.en';
import { zh as tournamentsZh } from '../../src/tournaments/words.zh';
import { en as clocksEn } from '../../src/widgets/clock-words.en';
import { zh as clocksZh } from '../../src/widgets/clock-words.zh';
import type { Player } from './player';
import { zh as shellZh } from './shared-words';

const EN = {
  about: aboutEn,
  account: accountEn,
  admin: adminEn,
  challenges: challengesEn,
  clocks: clocksEn,
  friends: friendsEn,
  notifications: notificationsEn,
  courses: {
    gomoku: gomokuCourseEn,
    'dou-dizhu': douDizhuCourseEn,
    'fantasy-kill': fantasyKillCourseEn,
  },
  douDizhu: douDizhuEn,
  ladder: ladderEn,
  lessons: lessonsEn,
  meeting: meetingEn,
  guide: guideEn,
  parents: parentsEn,
  puzzles: puzzlesEn,
  replay: replayEn,
  study: studyEn,
  talk: talkEn,
  tournaments: tournamentsEn,
  pupils: pupilsEn,
  clubs: clubsEn,
};
const ZH = {
  about: aboutZh,
  account: accountZh,
  admin: adminZh,
  challenges: challengesZh,
  clocks: clocksZh,
  friends: friendsZh,
  notifications: notificationsZh,
  courses: {
    gomoku: gomokuCourseZh,
    'dou-dizhu': douDizhuCourseZh,
    'fantasy-kill': fantasyKillCourseZh,
  },
  douDizhu: douDizhuZh,
  ladder: ladderZh,
  lessons: lessonsZh,
  meeting: meetingZh,
  guide: guideZh,
  parents: parentsZh,
  puzzles: puzzlesZh,
  replay: replayZh,
  study: studyZh,
  talk: talkZh,
  tournaments: tournamentsZh,
  pupils: pupilsZh,
  clubs: clubsZh,
};

export function wordsOf({ t }: Player): typeof EN {
  return t === shellZh ? ZH : EN;
}
