import {
  action,
  after,
  attachTo,
  cardMakers,
  characters,
  choose,
  constant,
  exhaust,
  gainsIcon,
  gets,
  host,
  ready,
  response,
  self,
  seq,
  statOf,
  titled,
  untilEndOfPhase,
  you,
} from '#main/engine/script/index.ts';
import { silvanAllies } from '../player-wording.ts';
import { codeOf } from './set.ts';

const troubleInTharbad = cardMakers({ pack: 'Trouble in Tharbad', codeOf }, { sphere: 'neutral' });
const celebrimborsSecret = cardMakers(
  { pack: "Celebrimbor's Secret", codeOf },
  { sphere: 'neutral' },
);

export const defenderOfTheNaith = troubleInTharbad.ally(
  {
    id: 'b91ba94d-e6b9-41f6-89ed-df1fb1f22335',
    number: 65,
    name: 'Defender of the Naith',
    copies: 3,
    cost: 3,
    willpower: 0,
    attack: 1,
    defense: 2,
    hitPoints: 2,
    traits: ['Silvan', 'Warrior'],
    keywords: { sentinel: true },
  },
  {
    ready: response({
      label: 'When one of your Silvan allies has left play, this readies.',
      on: after('leavesPlay', silvanAllies.of(you)),
      effect: ready(self),
    }),
  },
);

export const nenya = celebrimborsSecret.attachment(
  {
    id: '17ed9b53-19f5-4ad1-ab91-14c2859e5a60',
    number: 121,
    name: 'Nenya',
    unique: true,
    copies: 3,
    cost: 1,
    traits: ['Artifact', 'Ring'],
  },
  {
    attach: attachTo(characters.that(titled('Galadriel')), 'Goes on Galadriel.'),
    icon: constant({ label: 'She also has the [lore] icon.', rules: [gainsIcon(host, 'lore')] }),
    lend: action({
      label:
        'Exhaust this and Galadriel: any other character adds her [willpower] to its own this phase.',
      phase: 'quest',
      cost: seq(exhaust(host), exhaust(self)),
      effect: choose(characters.except(host), (chosen) =>
        untilEndOfPhase(gets(chosen, 'willpower', statOf(host, 'willpower'))),
      ),
    }),
  },
);
