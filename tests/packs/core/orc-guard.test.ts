import { expect, test } from 'vitest';
import * as cards from '#main/packs/core/orc-guard.ts';
import { describeCards } from '#tests/support/table/describe-cards.ts';
import { FOE, inHand, rich, travellingTo } from '#tests/support/table/openings.ts';

describeCards(cards, {
  orcGuard() {
    const guarded = (position) => travellingTo('Tower Gate', { deck: ['Gandalf'], ...position });
    test('attacks for 1, with none of its card’s text, and falls to 2 attack', () => {
      const t = guarded({ heroes: [rich('Théodred', 1)], hand: ['Valiant Sacrifice'] });
      expect(t.card('Orc Guard')).toMatchObject({ attack: 1, defense: 1, hitPoints: 1 });
      t.defend().attack('Orc Guard', 'Théodred').passUntil('afterPlayerDamage');
      expect([t.card('Théodred').damage, t.zone('discard'), t.zone('encounterDiscard')]).toEqual([
        1,
        ['Gandalf'],
        ['Blank'],
      ]);
    });
    test('goes to its owner’s discard pile instead of the staging area', () => {
      const t = guarded(inHand('A Light in the Dark')).use('A Light in the Dark');
      expect([t.zone('staging'), t.zoneOf('Gandalf')]).toEqual([[], 'discard']);
    });
    test('does not keep another enemy from the staging area', () => {
      const t = guarded(inHand('A Light in the Dark', { engaged: [FOE] }))
        .use('A Light in the Dark')
        .choose('Foe');
      expect([t.zone('staging'), t.zone('engaged')]).toEqual([['Foe'], ['Orc Guard']]);
    });
    test('stays a guard when another player engages it', () => {
      const t = guarded({ second: inHand('Sneak Attack', { hand: ['Son of Arnor'], deck: [] }) });
      expect(t.use('Sneak Attack').use('Son of Arnor').zone('engaged', 1)).toEqual(['Orc Guard']);
    });
  },
});
