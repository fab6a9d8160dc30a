import { translated } from '../i18n/index.svelte';
import { en } from './clock-words.en';
import { zh } from './clock-words.zh';

export const words = translated({ en, zh });
