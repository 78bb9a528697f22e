/** The sheet of shortcuts opens over whatever is on screen. */
export const shortcutSheet = $state({ isOpen: false });
