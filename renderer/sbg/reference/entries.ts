// The reference, worded in the player's language.
import type { MessageKey } from '#shared/messages/message.ts';
import { translate } from '#shared/messages/translate.ts';
import * as tables from '#shared/sbg/tables.ts';
import { fold } from '#shared/text/fold.ts';
import { language, t } from '../../app/i18n.ts';

interface Entry {
  name: string;
  /** In the other language, since army books and opponents come in both. */
  otherName: string;
  tag?: string;
  lines: string[];
}

// prettier-ignore
const BASICS = [
  'priority', 'duel', 'trapped', 'barrier', 'charge', 'thrownRider', 'shooting', 'courage',
  'broken', 'standFast', 'might', 'fate', 'magic', 'terrain', 'warBeast', 'engine',
  'upgrades', 'ram', 'ladder', 'demolition', 'dropped',
] as const;
// prettier-ignore
const WEAPONS = [
  'twoHanded', 'unarmed', 'spear', 'pike', 'warSpear', 'shield', 'armour', 'banner', 'warHorn',
  'warDrum', 'elvenCloak',
] as const;
/** Wargear that a profile lists among its rules. */
const GEAR: tables.Rule[] = ['lance', 'elvenMade', 'masterForged', 'staffOfPower', 'oneRing'];

const { keysOf, HEROIC_ACTIONS, MISSILES, MOUNTS, POWERS, STRUCTURES } = tables;

function entry(name: MessageKey, lines: string[], tag?: string): Entry {
  return {
    name: t(name),
    otherName: translate(language() === 'en' ? 'fr' : 'en', name),
    lines,
    tag,
  };
}

const byName = (entries: Entry[]): Entry[] =>
  entries.sort((a, b) => a.name.localeCompare(b.name, language()));

const rule = (id: tables.Rule): Entry => entry(`sbg.rule.${id}`, [t(`sbg.rule.${id}.text`)]);

function missile(id: tables.Missile): Entry {
  const lines = [t('sbg.reference.missile', MISSILES[id])];
  if (tables.THROWN.includes(id)) lines.push(t('sbg.missile.note.thrown'));
  if (id === 'crossbow' || id === 'blowpipe' || id === 'slingshot')
    lines.push(t(`sbg.missile.note.${id}`));
  return entry(`sbg.missile.${id}`, lines);
}

function action(id: tables.HeroicAction): Entry {
  const phase = t(`sbg.phase.${HEROIC_ACTIONS[id]}`);
  const tag = tables.EVERY_HERO_HAS.includes(id) ? t('sbg.reference.everyHero', { phase }) : phase;
  return entry(`sbg.action.${id}`, [t(`sbg.action.${id}.text`)], tag);
}

function power(id: keyof typeof POWERS): Entry {
  const channelled = t('sbg.reference.channelled', { text: t(`sbg.power.${id}.channelled`) });
  const lines = [t(`sbg.power.${id}.text`), channelled];
  return entry(`sbg.power.${id}`, lines, t(`sbg.duration.${POWERS[id]}`));
}

function mount(id: keyof typeof MOUNTS): Entry {
  const lines = [t('sbg.reference.mount', MOUNTS[id])];
  if (tables.MONSTROUS_MOUNTS.includes(id)) lines.push(t('sbg.reference.monstrousMount'));
  return entry(`sbg.mount.${id}`, lines);
}

function structure(id: tables.Structure): Entry {
  const { siegeTarget, ...facts } = STRUCTURES[id];
  const tag = siegeTarget ? t('sbg.reference.siegeTarget') : undefined;
  return entry(`sbg.structure.${id}`, [t('sbg.reference.structure', facts)], tag);
}

export const SECTIONS = {
  chart: (): Entry[] => [entry('sbg.reference.chart', [t('sbg.reference.chartHint')])],
  basics: (): Entry[] => BASICS.map((id) => entry(`sbg.basic.${id}`, [t(`sbg.basic.${id}.text`)])),
  weapons: (): Entry[] =>
    byName([
      ...WEAPONS.map((id) => entry(`sbg.weapon.${id}`, [t(`sbg.weapon.${id}.text`)])),
      ...GEAR.map(rule),
    ]),
  missiles: (): Entry[] => byName(keysOf(MISSILES).map(missile)),
  manoeuvres: (): Entry[] =>
    [...tables.SPECIAL_STRIKES, ...tables.BRUTAL_ATTACKS].map((id) =>
      entry(`sbg.manoeuvre.${id}`, [t(`sbg.manoeuvre.${id}.text`)]),
    ),
  actions: (): Entry[] => keysOf(HEROIC_ACTIONS).map(action),
  powers: (): Entry[] => byName(keysOf(POWERS).map(power)),
  rules: (): Entry[] => byName(tables.RULES.filter((id) => !GEAR.includes(id)).map(rule)),
  mounts: (): Entry[] => keysOf(MOUNTS).map(mount),
  structures: (): Entry[] => keysOf(STRUCTURES).map(structure),
};
export type Section = keyof typeof SECTIONS;

/** The entries that have every word of the query. Sections with a match by name come first. */
export function search(query: string): { section: Section; entries: Entry[] }[] {
  const words = fold(query).split(' ');
  const has = (text: string): boolean => words.every((word) => fold(text).includes(word));
  const named = ({ name, otherName }: Entry): number => Number(has(`${name} ${otherName}`));
  return keysOf(SECTIONS)
    .map((section) => {
      const title = t(`sbg.reference.${section}`);
      const entries = SECTIONS[section]()
        .filter(({ name, otherName, tag, lines }) =>
          has([title, name, otherName, tag, ...lines].join(' ')),
        )
        .sort((a, b) => named(b) - named(a));
      return { section, entries };
    })
    .filter(({ entries }) => entries.length > 0)
    .sort((a, b) => Math.max(...b.entries.map(named)) - Math.max(...a.entries.map(named)));
}
