import { translated } from '../i18n/index.svelte';
import { en } from './guide.en';
import { zh } from './guide.zh';

export const guide = translated({ en, zh });
