import { getContext, setContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

const KEY = Symbol('faults');

/** The number fields below the caller that hold something impossible. */
export const collectFaults = (): Set<string> => setContext(KEY, new SvelteSet<string>());

export const collectedFaults = (): Set<string> | undefined => getContext(KEY);
