import './styles/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { go } from './app/navigation.svelte.ts';
import { loadSettings } from './app/settings.svelte.ts';

await loadSettings();
await go('home');
mount(App, { target: document.body });
