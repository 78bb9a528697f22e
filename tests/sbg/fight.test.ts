import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { diceFrom } from '#shared/sbg/dice/random.ts';
import { problemsOf, trialOf } from '#shared/sbg/question.ts';
import { chances, nameOf } from './chances.ts';
import { fight, fighter } from './questions.ts';
import { hero, model } from './samples.ts';

const man = (choices, facts) => fighter(model('Man', facts), choices);
const orc = (choices, facts) => fighter(model('Orc', facts), choices);
const troll = (choices, facts) =>
  orc(choices, { name: 'Troll', monster: true, strength: 6, wounds: 3, ...facts });
const captain = (choices, facts) => fighter(hero('Captain', { might: 1, ...facts }), choices);
const odds = (...given) => chances(fight(...given));

/** The chance of something, given that the side wins the duel. */
function given(side, all, name) {
  const { n, d } = new Fraction(all[name]).div(all[`${side}Wins`]);
  return `${n}/${d}`;
}
const kills = (...sides) => given('good', odds(...sides), 'evilSlain');
const dies = (...sides) => given('evil', odds(...sides), 'goodSlain');

/** Plays a fight with these faces, which must all be used. */
function play(question, faces) {
  const left = [...faces];
  const facts = trialOf(question)(diceFrom(() => left.shift() ?? expect.unreachable('no dice')));
  expect(left).toEqual([]);
  return Object.fromEntries(facts.map((fact) => [nameOf(fact), fact.value]));
}

describe('the duel', () => {
  test.each([
    [
      'a spear adds a die and its Fight',
      [man(), man({ stance: 'spear' }, { fight: 4 })],
      '161/216',
    ],
    ['two pikes add two', [man(), man({ stance: 'pike', count: 2 }, { fight: 4 })], '119/144'],
    ['shielding doubles the dice', [man({ stance: 'shielding' }, { fight: 2 })], '125/216'],
    ['two hands cost 1', [man({ stance: 'twoHanded' }, { fight: 4 })], '4/9'],
    ['but not when Burly', [man({ stance: 'twoHanded' }, { fight: 4, rules: ['burly'] })], '7/12'],
    ['no weapon costs 1', [man({ stance: 'unarmed' }, { fight: 4 })], '4/9'],
    ['an Elven blade takes the roll-off', [man({}, { rules: ['elvenMade'] })], '19/36'],
    ['a Whirl has Fight 1', [man({ manoeuvre: 'whirl' }, { fight: 9 })], '5/12'],
    ['a Feint loses D3 Fight', [man({ manoeuvre: 'feint' }, { fight: 5 })], '1/2'],
    ['a rider uses its mount’s Fight', [man({}, { mount: 'fellBeast' })], '161/216'],
    ['a charge adds a die', [man({ charged: true }, { mount: 'horse' })], '143/216'],
    // Fight 3 + D6 is always the higher, and the action has used the only Might.
    ['a Heroic Strike costs its Might', [captain({ action: 'strike' })], '7/12'],
    ['Might can be held back', [captain({ spendsMight: 'never' })], '1/2'],
    [
      'a Mighty Hero has a free point',
      [captain({}, { might: 0, fight: 4, rules: ['mightyHero'] })],
      '13/18',
    ],
  ])('%s', (_, good, wins) => {
    expect(odds(good, [orc()]).goodWins).toBe(wins);
  });

  test('a lone die that is level is re-rolled by a banner only on 1 to 3', () => {
    const level = fight([man()], [orc()], { good: { banner: true } });
    expect(play(level, [3, 3, 6, 1]).goodWins).toBe(true);
    expect(play(level, [4, 4, 3, 1]).goodWins).toBe(false);
  });

  test('a banner answers the enemy’s re-roll', () => {
    const banners = { good: { banner: true }, evil: { banner: true } };
    expect(play(fight([man()], [orc()], banners), [4, 2, 5, 6, 1]).goodWins).toBe(true);
  });

  test('the winner pays just enough, and a hero that would be outbid keeps its Might', () => {
    const azog = fighter(hero('Azog', { might: 3, fight: 7 }), { spendsMight: 'duel' });
    const bidding = fight([captain({}, { might: 2 })], [azog]);
    expect(play(bidding, [4, 3, 1])).toMatchObject({
      evilWins: true,
      'mightSpent Azog': 1,
      'mightSpent Captain': 0,
    });
  });

  test('in a Heroic Challenge, only the two heroes roll', () => {
    const chief = fighter(hero('Chief', { fight: 2 }));
    const others = orc({ count: 3 }, { fight: 9, rules: ['elvenMade'] });
    const all = odds([man(), captain({ action: 'challenge' })], [others, chief]);
    expect([all.goodWins, given('evil', all, 'goodSlain')]).toEqual(['7/12', '1/3']);
  });

  test('the Ring halves the Fight of those engaged, after a Heroic Strike', () => {
    const bearer = (wearsRing) => [man({ wearsRing }, { rules: ['oneRing'] })];
    const wins = (...evil) => odds(bearer(true), evil).goodWins;
    expect(odds(bearer(false), [orc({}, { fight: 4 })]).goodWins).toBe('5/12');
    expect(wins(orc({}, { fight: 4 }))).toBe('7/12');
    expect(wins(orc({}, { fight: 5 }))).toBe('1/2');
    expect(wins(orc({}, { fight: 4, rules: ['willOfEvil'] }))).toBe('5/12');
    expect(wins(orc(), orc({ stance: 'spear' }, { fight: 4 }))).toBe('55/216');
    // Half of 1 + D6 is under 3 on 1 to 3, and 3 on 4 or 5: 5/12 + 1/6 × (1/2 + 1/6).
    expect(wins(captain({ action: 'strike' }, { fight: 1 }))).toBe('19/36');
  });

  test('the Might spent counts that of a Heroic Action', () => {
    expect(odds([captain({ action: 'strike' })], [orc()])['mightSpent Captain']).toEqual({
      1: '1/1',
    });
  });

  test('Might lifts only the hero’s own die', () => {
    expect(play(fight([captain(), man()], [orc()]), [1, 4, 5, 1]).evilWins).toBe(true);
  });
});

describe('strikes', () => {
  const rider = (choices, facts) =>
    man({ charged: true, ...choices }, { mount: 'horse', ...facts });
  test.each([
    ['Strength 3 wounds Defence 5 on 5+', man(), orc(), '1/3'],
    ['trapped doubles them', man(), orc({ trapped: true }), '5/9'],
    ['so does prone', man(), orc({ prone: true }), '5/9'],
    ['a prone winner has none', man({ prone: true }), orc(), '0/1'],
    ['nor has a Transfixed one', man({ transfixed: true }), orc(), '0/1'],
    ['two hands add 1', man({ stance: 'twoHanded' }), orc(), '1/2'],
    ['a Feint re-rolls 1s', man({ manoeuvre: 'feint' }), orc(), '7/18'],
    [
      'a Piercing Strike adds Strength',
      man({ manoeuvre: 'piercing' }),
      orc({}, { defence: 4 }),
      '1/2',
    ],
    ['Hatred waits for its foe', man({}, { rules: ['hatred'] }), orc(), '1/3'],
    ['and then adds 1', man({ hatedFoe: true }, { rules: ['hatred'] }), orc(), '1/2'],
    ['Venom re-rolls failures', man({}, { rules: ['venom'] }), orc(), '5/9'],
    ['Backstabbers', man({}, { rules: ['backstabbers'] }), orc({ trapped: true }), '3/4'],
    ['Blades of the Dead', man({}, { rules: ['bladesOfTheDead'] }), orc(), '1/2'],
    ['Mighty Blow', man({}, { rules: ['mightyBlow'] }), orc({}, { wounds: 2 }), '1/3'],
    [
      'a Bane weapon',
      man({ hatedFoe: true }, { rules: ['baneWeapon'] }),
      orc({}, { wounds: 3 }),
      '1/9',
    ],
    ['a charge knocks down: four rolls', rider(), orc(), '65/81'],
    ['with a lance, each on 4+', rider({}, { rules: ['lance'] }), orc(), '15/16'],
    // Four rolls of 5+ that re-roll 1s: 1 − (11/18)⁴.
    [
      'a Feint is not made with the lance',
      rider({ manoeuvre: 'feint' }, { rules: ['lance'] }),
      orc(),
      '90335/104976',
    ],
    [
      'a Shieldwall adds 1 Defence',
      man(),
      orc({ inShieldwall: true }, { rules: ['shieldwall'] }),
      '1/6',
    ],
    [
      'but not when Transfixed',
      man(),
      orc({ inShieldwall: true, transfixed: true }, { rules: ['shieldwall'] }),
      '1/3',
    ],
    [
      'nor when mounted',
      man(),
      orc({ inShieldwall: true }, { rules: ['shieldwall'], mount: 'warg' }),
      '1/3',
    ],
    [
      'a Harbinger lowers the Courage that Blades of the Dead wound against',
      man({}, { rules: ['bladesOfTheDead', 'harbinger'] }),
      orc({}, { courage: 4 }),
      '1/2',
    ],
    ['Strength 6 stays up: two rolls', rider(), orc({}, { strength: 6 }), '5/9'],
    [
      'cavalry denies the bonus but not the lance',
      rider({}, { rules: ['lance'] }),
      orc({}, { mount: 'warg' }),
      '1/2',
    ],
    ['Unyielding stays up half the time', rider(), orc({}, { rules: ['unyielding'] }), '55/81'],
    // Strength 4, 5 or 6 needs 5+, 4+ and 4+.
    ['Heroic Strength', captain({ action: 'strength' }), orc(), '4/9'],
    ['Fate saves on 4+', man(), orc({}, { hero: true, fate: 1 }), '1/6'],
  ])('%s', (_, good, evil, chance) => {
    expect(kills([good], [evil])).toBe(chance);
  });

  test('difficult terrain and a barrier each end a charge', () => {
    expect(kills([rider()], [orc()], { difficultTerrain: true })).toBe('1/3');
    expect(kills([rider()], [orc({ trapped: true })], { evil: { barrier: 'wall' } })).toBe('1/6');
  });

  test('a Heroic Defence is passed only by a natural 6', () => {
    expect(dies([captain({ action: 'defence' })], [troll({ stance: 'twoHanded' })])).toBe('1/6');
  });

  test('a lost Stab is a Strength 2 hit', () => {
    expect(dies([man({ manoeuvre: 'stab' })], [orc({ stance: 'shielding' }, { fight: 4 })])).toBe(
      '1/6',
    );
  });

  test('a supporter strikes but cannot be struck, and strikes pass to the next enemy', () => {
    const all = odds([man({}, { attacks: 2 })], [orc({ count: 2 }), orc({ stance: 'spear' })]);
    expect(given('good', all, 'slain Orc 1')).toBe('5/9');
    expect(given('good', all, 'slain Orc 2')).toBe('1/9');
    expect(all).not.toHaveProperty('slain Orc 3');
    expect(given('evil', all, 'goodSlain')).toBe('19/27');
  });

  test('a Whirl strikes each enemy once, trapped or not', () => {
    const orcs = [orc({ count: 2, trapped: true })];
    expect(kills([man({ manoeuvre: 'whirl' }, { attacks: 3 })], orcs)).toBe('1/9');
  });

  test('a Bash comes first and doubles a friend’s strikes', () => {
    // 7/12 × 5/9 + 5/12 × 1/3
    expect(kills([man(), man({ manoeuvre: 'bash' })], [orc()])).toBe('25/54');
  });

  test('a Stun needs a 6 on a monster', () => {
    const stun = [man({ manoeuvre: 'stun' })];
    expect(given('good', odds(stun, [orc()]), 'stunned Orc')).toBe('1/3');
    expect(given('good', odds(stun, [troll()]), 'stunned Troll')).toBe('1/6');
  });

  test('Might goes on the nearest miss, once all the dice are seen', () => {
    const question = fight([captain({}, { might: 3, attacks: 2 })], [orc()]);
    expect(play(question, [6, 6, 1, 2, 4])).toMatchObject({
      evilSlain: true,
      'mightSpent Captain': 1,
    });
    expect(play(question, [6, 6, 1, 2, 5])).toMatchObject({
      evilSlain: true,
      'mightSpent Captain': 0,
    });
  });

  test('Might spent on the duel is gone for the wound roll', () => {
    const question = fight([captain({}, { fight: 4 })], [orc()]);
    expect(play(question, [3, 4, 4])).toMatchObject({ goodWins: true, evilSlain: false });
  });

  test('a slain mount throws its rider', () => {
    const all = odds([man({ mountFirst: true }, { mount: 'horse' })], [orc()]);
    expect(given('evil', all, 'mountSlain Man')).toBe('1/3');
    expect(given('evil', all, 'goodSlain')).toBe('1/54');
  });

  test('the rider falls only after every strike, so none is doubled', () => {
    const rider = man({ mountFirst: true }, { mount: 'horse' });
    // The duel; the horse dies; one miss on the rider; a 1 throws him; the fall does not wound.
    const all = play(fight([rider], [orc({}, { attacks: 2 })]), [1, 6, 6, 5, 2, 1, 1]);
    expect(all).toMatchObject({ 'mountSlain Man': true, 'knockedProne Man': true });
    // The horse dies (1/3), then the strike (1/3) or the fall (1/18) kills; or it dies second.
    expect(dies([rider], [orc({}, { attacks: 2 })])).toBe('11/81');
  });

  test('a pair of strikes is not split between mount and rider', () => {
    // 5/9 to slay the horse, then only the fall: 1/6 × 1/3.
    expect(dies([man({ mountFirst: true, trapped: true }, { mount: 'horse' })], [orc()])).toBe(
      '5/162',
    );
  });

  test('a fell beast brings its Monstrous Charge and its brutal attacks', () => {
    const wraith = (choices) => [orc(choices, { mount: 'fellBeast' })];
    const all = odds([man({}, { mount: 'horse' })], wraith({ charged: true }));
    expect(given('evil', all, 'mountSlain Man')).toBe('1/1');
    expect(dies([man()], wraith({ manoeuvre: 'rend' }))).toBe('8/9');
  });

  test('a Monstrous Charge knocks a weaker rider flying', () => {
    const beast = troll({ charged: true }, { rules: ['monstrousCharge'] });
    const all = odds([man({}, { mount: 'horse' })], [beast]);
    expect(given('evil', all, 'mountSlain Man')).toBe('1/1');
    // A Strength 3 hit, then four rolls of 4+: 1 − 2/3 × 1/16.
    expect(given('evil', all, 'goodSlain')).toBe('23/24');
  });
});

describe('brutal attacks', () => {
  test('Rend wounds against Strength, and is not doubled', () => {
    expect(dies([man({ trapped: true }, { defence: 9 })], [troll({ manoeuvre: 'rend' })])).toBe(
      '2/3',
    );
  });

  test('nothing that improves strikes helps a Rend', () => {
    const choices = { manoeuvre: 'rend', stance: 'twoHanded', hatedFoe: true };
    const armed = [troll(choices, { rules: ['hatred', 'venom', 'mightyBlow'] })];
    expect(dies([man()], armed)).toBe('2/3');
    expect(dies([man({}, { wounds: 2 })], armed)).toBe('0/1');
  });

  test('a Rend on a rider is against its own Strength, not its mount’s', () => {
    expect(dies([man({}, { mount: 'fellBeast' })], [troll({ manoeuvre: 'rend' })])).toBe('2/3');
  });

  test('a Heroic Defence ignores a Rend, so Defence 10 still takes two dice', () => {
    const beast = troll({ manoeuvre: 'rend' }, { strength: 5 });
    expect(dies([captain({ action: 'defence' }, { defence: 10 })], [beast])).toBe('1/12');
  });

  test('a Hurl ends the fight, so a second monster does nothing', () => {
    const all = odds([man({ count: 2 })], [troll({ manoeuvre: 'hurl', count: 2 })]);
    expect([given('evil', all, 'slain Man 1'), all['slain Man 2']]).toEqual(['1/2', '0/1']);
  });

  test('a Hurl meets the Defence that a lost Piercing Strike left', () => {
    // Defence 4, 3 or 2 against Strength 6.
    expect(dies([man({ manoeuvre: 'piercing' })], [troll({ manoeuvre: 'hurl' })])).toBe('2/3');
  });

  test('Hurl hits for each model crossed and for what stops it', () => {
    expect(dies([man()], [troll({ manoeuvre: 'hurl', crossed: 2 })])).toBe('7/9');
    expect(dies([man()], [troll({ manoeuvre: 'hurl', stopped: true })])).toBe('3/4');
  });

  test('Barge wounds nobody, and fells the trapped', () => {
    const all = odds([man({ trapped: true })], [troll({ manoeuvre: 'barge' })]);
    expect([all.goodSlain, given('evil', all, 'knockedProne Man')]).toEqual(['0/1', '1/1']);
  });
});

test.each([
  ['good', 'nobodyEngaged', [man({ stance: 'spear' })]],
  ['good', 'tooManySupports', [man(), man({ stance: 'spear', count: 2 })]],
  ['good', 'tooMany', [man({ count: 16 }), man()]],
  ['good.1.stance', 'cannotSupport', [man(), man({ stance: 'spear' }, { mount: 'horse' })]],
  ['good.0.stance', 'allShield', [man({ stance: 'shielding' }), man()]],
  ['good.0.stance', 'cannotShield', [man({ stance: 'shielding' }, { mount: 'horse' })]],
  ['good.0.action', 'noMight', [captain({ action: 'strike' }, { might: 0 })]],
  ['good.0.manoeuvre', 'cannotFeint', [man({ manoeuvre: 'feint' }, { fight: 2 })]],
  ['good.0.manoeuvre', 'cannotStab', [man({ manoeuvre: 'stab' })]],
  ['good.0.action', 'noRival', [captain({ action: 'challenge' })]],
  ['good.0.stance', 'ringRider', [man({ wearsRing: true }, { rules: ['oneRing'], mount: 'pony' })]],
  [
    'good.0.manoeuvre',
    'bargeCombat',
    [troll({ manoeuvre: 'barge' }), captain({ action: 'combat' })],
  ],
  ['good.0.manoeuvre', 'noBrutal', [man({ manoeuvre: 'rend' })]],
  ['good.0.manoeuvre', 'tooHeavy', [troll({ manoeuvre: 'hurl' }, { strength: 3 })]],
])('%s is refused: %s', (field, problem, good) => {
  const problems = problemsOf(fight(good, [orc()]));
  expect(Object.entries(problems).map(([at, { key }]) => [at, key])).toEqual([
    [field, `sbg.problem.${problem}`],
  ]);
});
