import { mount } from 'svelte';
import App from './app/App.svelte';
import { loadSettings } from './app/settings.svelte.ts';

await loadSettings();
mount(App, { target: document.body });
