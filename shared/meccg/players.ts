export const PLAYERS = ['wizard', 'ringwraith', 'fallen-wizard', 'balrog'] as const;
export const WIZARDS = ['Alatar', 'Gandalf', 'Pallando', 'Radagast', 'Saruman'] as const;
/** How many times a game goes through the play deck. */
export const GAME_LENGTHS = [1, 2, 3, 4] as const;

export type Player = (typeof PLAYERS)[number];
export type Wizard = (typeof WIZARDS)[number];
export type GameLength = (typeof GAME_LENGTHS)[number];

/** Who holds the cards. */
export interface Seat {
  player: Player;
  /** The one that a Fallen-wizard player declares. */
  wizard?: Wizard;
}

export const AVATAR_ALIGNMENT = {
  wizard: 'Hero',
  ringwraith: 'Minion',
  'fallen-wizard': 'Fallen-wizard',
  balrog: 'Balrog',
} as const;
