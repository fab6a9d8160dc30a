import type { Phrase } from '../api/types';
import { language } from '../i18n/index.svelte';
import { lookUp } from '../i18n/look-up';
import heart from './art/heart.svg';
import sad from './art/sad.svg';
import smile from './art/smile.svg';
import thinking from './art/thinking.svg';
import thumbs_up from './art/thumbs-up.svg';
import wow from './art/wow.svg';

const EMOTES = { smile, wow, thinking, sad, thumbs_up, heart };

/** An emote that has no picture here is shown by its words. */
export const pictureOf = ({ id }: Phrase): string | undefined => lookUp(EMOTES, id);

export const textOf = ({ text }: Phrase): string => text[language()];
