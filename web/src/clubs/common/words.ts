import { translated } from '../../i18n/index.svelte';
import { en } from './words.en';
import { zh } from './words.zh';

export const words = translated({ en, zh });
