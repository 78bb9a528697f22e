// The ways between the Under-deeps, kept here so that the map needs no download.
export const SITE_SETS = ['Hero', 'Minion', 'Balrog'] as const;
export type SiteSet = (typeof SITE_SETS)[number];

/** Each Under-deeps site, and the site above it. */
const SURFACE = {
  drowningDeeps: 'blueMountain',
  gemDeeps: 'glitteringCaves',
  ironDeeps: 'carnDum',
  pukelDeeps: 'dunharrow',
  thangorodrim: undefined,
  rustedDeeps: 'ironHill',
  sulfurDeeps: 'dolGuldur',
  underCourts: 'baradDur',
  underGalleries: 'cirithGorgor',
  underGates: 'moria',
  underGrottos: 'goblinGate',
  underLeas: 'gundabad',
  underVaults: 'mountGram',
  windDeeps: 'windThrone',
  deepHold: undefined,
} as const;

type Deep = keyof typeof SURFACE;
export type Place = Deep | NonNullable<(typeof SURFACE)[Deep]>;

export const PLACES = Object.entries(SURFACE).flat().filter(Boolean) as Place[];
export const isDeep = (place: Place): place is Deep => place in SURFACE;

/** The roll needed with hero, minion and Balrog site cards. */
const WAYS: [Deep, Deep, number | null, number | null, number][] = [
  ['drowningDeeps', 'thangorodrim', null, null, 9],
  ['drowningDeeps', 'underVaults', null, null, 8],
  ['gemDeeps', 'pukelDeeps', 9, 9, 8],
  ['gemDeeps', 'underGates', 6, 6, 6],
  ['ironDeeps', 'underLeas', 6, 5, 6],
  ['ironDeeps', 'underVaults', 7, 6, 7],
  ['pukelDeeps', 'sulfurDeeps', 9, 9, 9],
  ['rustedDeeps', 'windDeeps', null, null, 8],
  ['sulfurDeeps', 'underCourts', 5, 4, 7],
  ['sulfurDeeps', 'underGalleries', 8, 7, 9],
  ['sulfurDeeps', 'underGates', 5, 4, 6],
  ['underCourts', 'underGalleries', 4, 4, 6],
  ['underGates', 'underGrottos', 8, 7, 6],
  ['underGates', 'underLeas', 6, 5, 4],
  ['underGrottos', 'underLeas', 8, 7, 6],
  ['underLeas', 'underVaults', 7, 6, 5],
  ['underLeas', 'windDeeps', null, null, 5],
];

/** The two whose way to the surface must be rolled for. */
const SEALED: Deep[] = ['drowningDeeps', 'rustedDeeps'];
/** The Ruins & Lairs among the Balrog's Under-deeps, one of which Ancient Deep-hold may join. */
export const DEEP_HOLD_NEIGHBOURS = [
  'drowningDeeps',
  'gemDeeps',
  'pukelDeeps',
  'thangorodrim',
  'rustedDeeps',
  'underGrottos',
  'underVaults',
  'windDeeps',
] as const satisfies Deep[];

export type DeepHoldNeighbour = (typeof DEEP_HOLD_NEIGHBOURS)[number];

export interface Link {
  ends: [Place, Place];
  /** 0 needs no roll. */
  need: number;
}

export function linksOf(sites: SiteSet, deepHoldAt?: Deep): Link[] {
  const below = WAYS.flatMap(([one, other, ...needs]): Link[] => {
    const need = needs[SITE_SETS.indexOf(sites)];
    return need ? [{ ends: [one, other], need }] : [];
  });
  if (sites === 'Balrog' && deepHoldAt) below.push({ ends: ['deepHold', deepHoldAt], need: 8 });
  const deeps = [...new Set(below.flatMap(({ ends }) => ends))].filter(isDeep);
  const above = deeps.flatMap((deep): Link[] => {
    const surface = SURFACE[deep];
    return surface ? [{ ends: [deep, surface], need: SEALED.includes(deep) ? 13 : 0 }] : [];
  });
  return [...below, ...above];
}
