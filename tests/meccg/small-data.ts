// A few invented cards in the database's shape, for the tests that run without the reference folder.
const card = (id, en, fr, type, alignment, attributes = {}, text = '<p>Nothing happens.</p>') => [
  id,
  { id, set: id.slice(0, 2), name: { en, fr }, text: { en: text }, type, alignment, attributes },
];

export const SMALL_DATABASE = JSON.stringify({
  TW: {
    order: 1,
    cards: Object.fromEntries([
      card('TW-901', 'Wandering Cook', 'Cuisinier errant', 'Character', 'Hero', {
        unique: true,
        race: 'Hobbit',
        mind: '4',
        marshallingPoints: '2',
        marshallingPointsType: 'character',
      }),
      card('TW-902', 'Second Supper', 'Second souper', 'Resource', 'Hero', {
        subtype: 'Short-event',
      }),
      card(
        'TW-903',
        'Hungry Crows',
        'Corbeaux affamés',
        'Hazard',
        'Neutral',
        { subtype: 'Creature' },
        '<p><b>Animals.</b> They steal <img src=x> a loaf.</p>',
      ),
      card('TW-904', 'Old Mill', 'Vieux moulin', 'Site', 'Hero', { siteType: '{B}' }),
    ]),
  },
  LE: {
    order: 2,
    cards: Object.fromEntries([
      card('LE-901', 'Old Mill', 'Vieux moulin', 'Site', 'Minion', { siteType: '{B}' }),
      card('LE-902', 'Pot Scraper', 'Racle-marmite', 'Character', 'Minion', { race: 'Orc' }),
      card('LE-904', 'Damp Den', 'Antre humide', 'Site', 'Minion', { siteType: '{H}' }),
      card('LE-903', 'Locked Pantry', 'Cellier fermé', 'Resource', 'Stage', {
        subtype: 'Permanent-event',
        stagePoints: '3',
      }),
    ]),
  },
});
