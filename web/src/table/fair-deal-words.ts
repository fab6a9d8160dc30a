import { translated } from '../i18n/index.svelte';
import { en } from './fair-deal-words.en';
import { zh } from './fair-deal-words.zh';

export const words = translated({ en, zh });
