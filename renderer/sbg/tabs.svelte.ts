export const TABS = ['odds', 'battle', 'forces', 'profiles', 'reference'] as const;

/** Kept while the app runs, so that the companion opens where it was left. */
export const shown = $state<{ tab: (typeof TABS)[number] }>({ tab: 'odds' });
