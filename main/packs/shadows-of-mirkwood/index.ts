import { cardsOf } from '#main/engine/script/index.ts';
import type { Pack } from '../pack.ts';
import * as aJourneyToRhosgobel from './a-journey-to-rhosgobel-players.ts';
import * as conflictAtTheCarrock from './conflict-at-the-carrock-players.ts';
import french from './fr.json' with { type: 'json' };
import * as returnToMirkwood from './return-to-mirkwood-players.ts';
import * as theDeadMarshes from './the-dead-marshes-players.ts';
import * as theHillsOfEmynMuil from './the-hills-of-emyn-muil-players.ts';
import * as theHuntForGollum from './the-hunt-for-gollum-players.ts';

export const shadowsOfMirkwood: Pack = {
  cards: cardsOf(
    theHuntForGollum,
    conflictAtTheCarrock,
    aJourneyToRhosgobel,
    theHillsOfEmynMuil,
    theDeadMarshes,
    returnToMirkwood,
  ),
  french,
};
