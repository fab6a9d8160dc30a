import { translated } from '../i18n/index.svelte';
import { en } from './about-words.en';
import { zh } from './about-words.zh';

export const words = translated({ en, zh });
