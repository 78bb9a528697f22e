// Everything but fights.
import { expect, test } from 'vitest';
import { problemsOf } from '#shared/sbg/question.ts';
import { woundScores } from '#shared/sbg/tables.ts';
import { chances } from './chances.ts';
import { courage, magic, shooting, siege, terrain } from './questions.ts';
import { hero, model } from './samples.ts';

const wizard = hero('Wizard', { will: 2 });
const rider = (facts) => model('Man', { mount: 'horse', ...facts });

test('the wound chart’s row for Strength 2', () => {
  const row = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((defence) => woundScores(2, defence).join('/'));
  expect(row).toEqual(['4', '4', '5', '5', '6', '6', '6/4', '6/5', '6/6', '']);
  expect(woundScores(10, 1)).toEqual([3]);
});

test.each([
  ['a bow hits on 4+ and wounds on 6', shooting({}), { 'slain Orc': '1/12' }],
  ['moving makes it one harder', shooting({ movement: 'half' }), { 'slain Orc': '1/18' }],
  [
    'a throw in a charge is no harder',
    shooting({ missile: 'throwingSpear', strength: 3, movement: 'charging' }),
    { 'slain Orc': '1/6' },
  ],
  [
    'each obstacle is a test',
    shooting({ obstacles: { fence: 1, wall: 0, battlement: 1 } }),
    { 'slain Orc': '1/54' },
  ],
  [
    'a still slingshot shoots twice',
    shooting({ missile: 'slingshot' }),
    { woundingShots: { 0: '121/144', 1: '11/72', 2: '1/144' } },
  ],
  [
    'an Expert Shot throws once in a charge',
    shooting({
      shooter: model('Elf', { rules: ['expertShot'] }),
      missile: 'throwingWeapon',
      strength: 3,
      movement: 'charging',
    }),
    { 'slain Orc': '1/6' },
  ],
  [
    'a stone has the Strength given',
    shooting({ missile: 'stones', strength: 8 }),
    { 'slain Orc': '1/3' },
  ],
  [
    'a Shieldwall adds 1 Defence',
    shooting({ strength: 3, inShieldwall: true, target: model('Orc', { rules: ['shieldwall'] }) }),
    { 'slain Orc': '1/12' },
  ],
  [
    'a fell beast’s rider is hit on 5+',
    shooting({ target: rider({ mount: 'fellBeast' }) }),
    { 'slain Man': '1/36' },
  ],
  ['a blowpipe is poisoned', shooting({ missile: 'blowpipe' }), { 'slain Orc': '7/72' }],
  // Unaided 1/12, a 3 to hit 1/36, a 5 to wound 1/12.
  [
    'one Might lifts one roll',
    shooting({ shooter: hero('Bard', { might: 1 }) }),
    { 'slain Orc': '7/36' },
  ],
  // The horse is Defence 4. The rider dies of 1/24, and of 1/12 × 1/6 × 1/3 when thrown.
  [
    'half the hits are on the mount',
    shooting({ target: rider() }),
    { 'mountSlain Man': '1/12', 'slain Man': '5/108' },
  ],
  [
    'a Horse Lord’s Fate covers it',
    shooting({ target: rider({ hero: true, fate: 1, rules: ['horseLord'] }) }),
    { 'mountSlain Man': '1/24' },
  ],

  ['a horn and a Harbinger cancel', courage({ warHorn: true, dread: true }), { passes: '7/12' }],
  [
    'Will goes before Might',
    courage({ model: hero('Sam', { will: 1, might: 1 }) }),
    { passes: '5/6', passesUnaided: '7/12', 'mightSpent Sam': { 0: '8/9', 1: '1/9' } },
  ],
  [
    'a Bodyguard passes',
    courage({ model: model('Man', { rules: ['bodyguard'] }) }),
    { passes: '1/1' },
  ],
  [
    'until its ward is lost',
    courage({ model: model('Man', { rules: ['swornProtector'] }), wardLost: true }),
    { passes: '7/12' },
  ],
  ['Courage never drops under 1', courage({ modifier: -9 }), { passes: '5/18' }],
  [
    'the Fearless pass',
    courage({ model: model('Man', { rules: ['fearless'] }) }),
    { passes: '1/1' },
  ],

  [
    'Resistant to Magic is a free die',
    magic({ caster: wizard, target: model('Orc', { rules: ['resistantToMagic'] }) }),
    { cast: '2/3', takesEffect: '7/18' },
  ],
  [
    'a natural 6 gives the Will back',
    magic({ caster: wizard, castValue: 1, target: hero('Elf', { will: 1 }), resistDice: 1 }),
    { 'willSpent Elf': { 0: '1/6', 1: '5/6' } },
  ],
  [
    'nobody resists a power cast on a friend',
    magic({ caster: wizard, power: 'terrifyingAura', resistDice: 3, heroicResolve: true }),
    { takesEffect: '2/3' },
  ],
  // Only a 6 casts, and two dice with +1 fail when both are under 5.
  [
    'a channelled Fortify Spirit',
    magic({ caster: wizard, castValue: 6, fortifySpirit: 'channelled' }),
    { takesEffect: '2/27' },
  ],

  [
    'Might gets off a 1',
    terrain({ test: 'leap', model: hero('Sam', { might: 1 }) }),
    { falls: '0/1', keepsMoving: '1/6' },
  ],
  [
    'a horse helps to swim',
    terrain({ test: 'swim', model: rider(), burdens: { shield: true, banner: true } }),
    { drowns: '1/3', keepsMoving: '0/1' },
  ],
  [
    'an Expert Rider re-rolls a jump',
    terrain({ test: 'jump', model: rider({ rules: ['expertRider'] }) }),
    { staysPut: '1/36', riderThrown: '1/216' },
  ],
  [
    'a fall is a hit and one an inch',
    terrain({ test: 'fall', extraInches: 1 }),
    { 'slain Man': '5/9' },
  ],

  [
    'an engine kills outright',
    siege({ target: model('Orc', { wounds: 3 }) }),
    { 'slain Orc': '5/18' },
  ],
  [
    'but takes half of 10 Wounds',
    siege({ target: model('Orc', { wounds: 8, startingWounds: 10 }) }),
    { 'woundsLost Orc': { 0: '13/18', 5: '5/18' } },
  ],
  [
    'a troll re-rolls hit and scatter',
    siege({ troll: true, scatter: 'opponentDiverts' }),
    { hits: '11/48' },
  ],
  ['untrained crew need a 6', siege({ untrained: true, structure: 'castleGate' }), { hits: '1/6' }],
  [
    'flaming shot re-rolls 1s on a gate',
    siege({ flaming: true, structure: 'castleGate' }),
    { 'woundsLost Gate': { 0: '17/24', 1: '7/24' } },
  ],
  [
    'a ram breaks an inner door',
    siege({ weapon: 'ram', carriers: 5, structure: 'innerDoor' }),
    { destroyed: '2/3' },
  ],
  [
    'a monster holds a ladder',
    siege({ weapon: 'ladder', defenders: 2, monstersClimbing: 1 }),
    { ladderFalls: '1/6' },
  ],
  [
    'a charge with no torch needs a 6',
    siege({ weapon: 'charge', torch: false }),
    { explodes: '35/432' },
  ],
  [
    'rocks kill or knock off',
    siege({ weapon: 'rocks', onLadder: true }),
    { 'slain Orc': '1/4', falls: '1/8' },
  ],
  ['boiling water is Strength 8', siege({ weapon: 'water' }), { 'slain Orc': '1/3' }],
])('%s', (_, question, expected) => {
  expect(chances(question)).toMatchObject(expected);
});

test.each([
  ['movement', 'crossbow', shooting({ missile: 'crossbow', movement: 'half' })],
  ['movement', 'movedTooFar', shooting({ movement: 'full' })],
  ['movement', 'stones', shooting({ missile: 'stones', movement: 'half' })],
  ['castDice', 'lastWill', magic({ caster: { ...wizard, rules: ['willOfEvil'] }, castDice: 2 })],
  ['castDice', 'willShort', magic({ caster: wizard, castDice: 3 })],
  ['resistDice', 'willShort', magic({ caster: wizard, resistDice: 1 })],
  ['test', 'cavalryClimb', terrain({ test: 'climb', model: rider() })],
  ['structure', 'ramTarget', siege({ weapon: 'ram' })],
  ['defenders', 'nobodyPushes', siege({ weapon: 'ladder', defenders: 0 })],
])('%s is refused: %s', (field, problem, question) => {
  expect(problemsOf(question)).toMatchObject({ [field]: { key: `sbg.problem.${problem}` } });
});
