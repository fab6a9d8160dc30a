import { mount } from 'svelte';
import Root from './Root.svelte';
import './styles/theme.css';
import './styles/fallbacks.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/lists.css';
import './styles/motion.css';

// public/start-check.js sets the first of these marks, and looks for the second.
const marks = document.documentElement.dataset;
if (marks.start !== 'too-old') {
  mount(Root, { target: document.body });
  marks.start = 'done';
}
