import {
  action,
  addResources,
  adds,
  after,
  allies,
  anyCard,
  choose,
  constant,
  count,
  defenders,
  discountOnto,
  exhaust,
  exists,
  gets,
  hasTokens,
  hasTrait,
  heroes,
  host,
  ready,
  response,
  rule,
  self,
  seq,
  sphereMakers,
  times,
  untilEndOfPhase,
} from '#main/engine/script/index.ts';
import { passAResource, trap } from '../player-wording.ts';

const { tactics, leadership, lore, neutral } = sphereMakers({
  pack: 'Heirs of Númenor',
  codeOf: (number) => `0${5000 + number}`,
});

export const beregond = tactics.hero(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9005',
    number: 1,
    name: 'Beregond',
    threatCost: 10,
    willpower: 0,
    attack: 1,
    defense: 4,
    hitPoints: 4,
    traits: ['Gondor', 'Warrior'],
    keywords: { sentinel: true },
  },
  {
    armoury: constant({
      label: 'Weapons and Armor cost 2 less to play on him.',
      rules: [discountOnto(self, anyCard.that(hasTrait('Weapon', 'Armor')), 2)],
    }),
  },
);

export const boromir = leadership.hero(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9008',
    number: 2,
    name: 'Boromir',
    threatCost: 11,
    willpower: 1,
    attack: 3,
    defense: 2,
    hitPoints: 5,
    traits: ['Gondor', 'Warrior', 'Noble'],
  },
  {
    lead: constant({
      label: 'As long as he has a resource, every Gondor ally has +1 [attack].',
      if: exists(self.that(hasTokens('resources'))),
      rules: [gets(allies.that(hasTrait('Gondor')), 'attack', 1)],
    }),
  },
);

export const errandRider = leadership.ally(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9016',
    number: 3,
    name: 'Errand-rider',
    copies: 3,
    cost: 1,
    willpower: 0,
    attack: 0,
    defense: 0,
    hitPoints: 2,
    traits: ['Gondor'],
  },
  {
    errand: action({
      label: 'Exhaust him: 1 resource moves from one of your heroes to any other hero.',
      cost: exhaust(self),
      effect: passAResource,
    }),
  },
);

export const citadelCustodian = leadership.ally(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9010',
    number: 4,
    name: 'Citadel Custodian',
    copies: 3,
    cost: 5,
    willpower: 1,
    attack: 0,
    defense: 1,
    hitPoints: 3,
    traits: ['Gondor'],
  },
  {
    discount: constant({
      label: 'Every Gondor ally in play takes 1 off his cost.',
      from: 'hand',
      rules: [adds('cost', times(-1, count(allies.that(hasTrait('Gondor')))), self)],
    }),
  },
);

export const defenderOfRammas = tactics.ally({
  id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9014',
  number: 7,
  name: 'Defender of Rammas',
  copies: 3,
  cost: 2,
  willpower: 0,
  attack: 1,
  defense: 4,
  hitPoints: 1,
  traits: ['Gondor', 'Warrior'],
});

export const behindStrongWalls = tactics.event(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9004',
    number: 8,
    name: 'Behind Strong Walls',
    copies: 3,
    cost: 1,
  },
  {
    hold: action({
      label: 'A Gondor character that is defending readies, and has +1 [defense] this phase.',
      effect: choose(defenders.that(hasTrait('Gondor')), (chosen) =>
        seq(untilEndOfPhase(gets(chosen, 'defense', 1)), ready(chosen)),
      ),
    }),
  },
);

export const rangerSpikes = lore.attachment(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9071',
    number: 17,
    name: 'Ranger Spikes',
    copies: 3,
    cost: 2,
    traits: ['Trap'],
  },
  {
    ...trap,
    spikes: constant({
      label: 'That enemy has −2 [threat], and engagement checks pass it over.',
      rules: [gets(host, 'threat', -2), rule('cannot.engageByCheck', host)],
    }),
  },
);

export const envoyOfPelargir = neutral.ally(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9015',
    number: 18,
    name: 'Envoy of Pelargir',
    copies: 3,
    cost: 2,
    willpower: 1,
    attack: 1,
    defense: 0,
    hitPoints: 1,
    traits: ['Gondor'],
  },
  {
    gift: response({
      label: 'On her entering play, any Gondor or Noble hero gains 1 resource.',
      on: after('entersPlay', self),
      effect: choose(heroes.that(hasTrait('Gondor', 'Noble')), (chosen) => addResources(chosen, 1)),
    }),
  },
);
