// The four starter decks. All their cards are reprints, defined where they first appeared.
import type { PackCard } from '#main/engine/script/index.ts';
import type { DeckEntry } from '#shared/decks/deck.ts';
import * as againstTheShadow from '../against-the-shadow/player-cards.ts';
import * as coreLeadership from '../core/leadership.ts';
import * as coreLore from '../core/lore.ts';
import * as coreNeutral from '../core/neutral.ts';
import * as coreSpirit from '../core/spirit.ts';
import * as coreTactics from '../core/tactics.ts';
import * as dreamChaser from '../dream-chaser/player-cards.ts';
import * as foundationsOfStone from '../dwarrowdelf/foundations-of-stone-players.ts';
import * as roadToRivendell from '../dwarrowdelf/road-to-rivendell-players.ts';
import * as shadowAndFlame from '../dwarrowdelf/shadow-and-flame-players.ts';
import * as theWatcherInTheWater from '../dwarrowdelf/the-watcher-in-the-water-players.ts';
import * as haradrim from '../haradrim/player-cards.ts';
import * as heirsOfNumenor from '../heirs-of-numenor/player-cards.ts';
import * as khazadDum from '../khazad-dum/player-cards.ts';
import * as onTheDoorstep from '../on-the-doorstep/player-cards.ts';
import * as overHillAndUnderHill from '../over-hill-and-under-hill/player-cards.ts';
import type { BuiltInDeck, Pack } from '../pack.ts';
import * as ringMakerLeadership from '../ring-maker/leadership.ts';
import * as ringMakerLore from '../ring-maker/lore.ts';
import * as ringMakerNeutral from '../ring-maker/neutral.ts';
import * as ringMakerSpirit from '../ring-maker/spirit.ts';
import * as ringMakerTactics from '../ring-maker/tactics.ts';
import * as sandsOfHarad from '../sands-of-harad/player-cards.ts';
import * as aJourneyToRhosgobel from '../shadows-of-mirkwood/a-journey-to-rhosgobel-players.ts';
import * as conflictAtTheCarrock from '../shadows-of-mirkwood/conflict-at-the-carrock-players.ts';
import * as returnToMirkwood from '../shadows-of-mirkwood/return-to-mirkwood-players.ts';
import * as theDeadMarshes from '../shadows-of-mirkwood/the-dead-marshes-players.ts';
import * as theHillsOfEmynMuil from '../shadows-of-mirkwood/the-hills-of-emyn-muil-players.ts';
import * as theHuntForGollum from '../shadows-of-mirkwood/the-hunt-for-gollum-players.ts';
import * as vengeanceOfMordor from '../vengeance-of-mordor/player-cards.ts';
import * as voiceOfIsengard from '../voice-of-isengard/player-cards.ts';
import french from './fr.json' with { type: 'json' };

type Row = [card: PackCard, inDeck: number, inSideboard: number];

function starterDeck(key: string, name: string, heroes: PackCard[], rows: Row[]): BuiltInDeck {
  const entries = (column: 1 | 2): DeckEntry[] =>
    rows.map((row) => ({ id: row[0].id, count: row[column] })).filter(({ count }) => count > 0);
  return {
    key,
    name,
    heroes: heroes.map(({ id }) => id),
    contract: null,
    cards: entries(1),
    sideboard: entries(2),
  };
}

export const starterDecks: Pack = {
  cards: [],
  decks: [
    starterDeck(
      'dwarves-of-durin',
      'Dwarves of Durin',
      [returnToMirkwood.dainIronfoot, overHillAndUnderHill.ori, khazadDum.bifur],
      [
        [roadToRivendell.bombur, 1, 2],
        [overHillAndUnderHill.dori, 2, 1],
        [coreLore.ereborHammersmith, 3, 0],
        [khazadDum.ereborRecordKeeper, 3, 0],
        [dreamChaser.eredLuinMiner, 3, 0],
        [againstTheShadow.eredNimraisProspector, 3, 0],
        [coreNeutral.gandalf, 3, 0],
        [onTheDoorstep.gloin, 2, 1],
        [foundationsOfStone.longbeardElder, 3, 0],
        [coreLore.minerOfTheIronHills, 2, 0],
        [overHillAndUnderHill.cram, 2, 1],
        [foundationsOfStone.healingHerbs, 2, 1],
        [onTheDoorstep.kingUnderTheMountain, 3, 0],
        [theWatcherInTheWater.legacyOfDurin, 2, 1],
        [khazadDum.narvisBelt, 2, 1],
        [overHillAndUnderHill.throrsMap, 2, 1],
        [overHillAndUnderHill.aVeryGoodTale, 2, 1],
        [againstTheShadow.hiddenCache, 3, 0],
        [roadToRivendell.lureOfMoria, 2, 1],
        [shadowAndFlame.weAreNotIdle, 3, 0],
        [khazadDum.durinsSong, 2, 1],
        [overHillAndUnderHill.nori, 0, 1],
        [overHillAndUnderHill.kili, 0, 3],
        [overHillAndUnderHill.fili, 0, 3],
        [khazadDum.zigilMiner, 0, 3],
        [sandsOfHarad.ereborGuard, 0, 3],
        [haradrim.dwarfPipe, 0, 3],
        [haradrim.magicRing, 0, 1],
      ],
    ),
    starterDeck(
      'elves-of-lorien',
      'Elves of Lórien',
      [ringMakerLeadership.celeborn, ringMakerSpirit.galadriel, ringMakerLore.haldirOfLorien],
      [
        [ringMakerNeutral.defenderOfTheNaith, 3, 0],
        [ringMakerLore.galadhrimMinstrel, 3, 0],
        [ringMakerSpirit.galadrielsHandmaiden, 3, 0],
        [coreNeutral.gandalf, 2, 0],
        [sandsOfHarad.greenwoodArcher, 3, 0],
        [coreLore.henamarthRiversong, 2, 0],
        [returnToMirkwood.mirkwoodRunner, 2, 1],
        [ringMakerLeadership.naithGuide, 3, 0],
        [ringMakerLeadership.orophin, 2, 1],
        [againstTheShadow.silvanRefugee, 2, 1],
        [theDeadMarshes.silvanTracker, 2, 1],
        [ringMakerLore.lembas, 2, 1],
        [ringMakerNeutral.nenya, 3, 0],
        [ringMakerLeadership.oLorien, 3, 0],
        [ringMakerLore.wingfoot, 2, 1],
        [coreSpirit.aTestOfWill, 2, 0],
        [foundationsOfStone.daeronsRunes, 2, 1],
        [theWatcherInTheWater.elrondsCounsel, 2, 1],
        [ringMakerLeadership.feignedVoices, 3, 0],
        [vengeanceOfMordor.hostOfGaladhrim, 2, 1],
        [ringMakerLore.theTreePeople, 2, 1],
        [ringMakerTactics.galadhonArcher, 0, 3],
        [ringMakerTactics.rumil, 0, 3],
        [ringMakerTactics.bowOfTheGaladhrim, 0, 3],
        [shadowAndFlame.handsUponTheBow, 0, 3],
        [ringMakerTactics.pursuingTheEnemy, 0, 3],
        [shadowAndFlame.vilya, 0, 3],
        [shadowAndFlame.elrond, 0, 1],
      ],
    ),
    starterDeck(
      'defenders-of-gondor',
      'Defenders of Gondor',
      [heirsOfNumenor.boromir, aJourneyToRhosgobel.princeImrahil, ringMakerTactics.mablung],
      [
        [vengeanceOfMordor.angborTheFearless, 2, 1],
        [vengeanceOfMordor.soldierOfGondor, 3, 0],
        [heirsOfNumenor.citadelCustodian, 2, 1],
        [heirsOfNumenor.defenderOfRammas, 3, 0],
        [againstTheShadow.pelargirShipCaptain, 2, 1],
        [heirsOfNumenor.errandRider, 2, 1],
        [coreLeadership.faramir, 2, 0],
        [coreNeutral.gandalf, 2, 0],
        [coreTactics.gondorianSpearman, 2, 0],
        [heirsOfNumenor.envoyOfPelargir, 3, 0],
        [againstTheShadow.squireOfTheCitadel, 3, 0],
        [ringMakerTactics.captainOfGondor, 1, 2],
        [againstTheShadow.gondorianShield, 2, 1],
        [ringMakerLeadership.heirOfMardil, 1, 2],
        [coreLeadership.stewardOfGondor, 2, 0],
        [vengeanceOfMordor.valiantSword, 3, 0],
        [againstTheShadow.visionaryLeadership, 3, 0],
        [heirsOfNumenor.behindStrongWalls, 2, 1],
        [coreTactics.feint, 2, 0],
        [vengeanceOfMordor.needDrivesThem, 2, 1],
        [vengeanceOfMordor.pillarsOfTheKings, 2, 1],
        [coreLeadership.valiantSacrifice, 2, 0],
        [overHillAndUnderHill.foeHammer, 2, 1],
        [heirsOfNumenor.beregond, 0, 1],
        [againstTheShadow.faramir, 0, 1],
        [haradrim.emynArnenRanger, 0, 3],
        [heirsOfNumenor.rangerSpikes, 0, 3],
        [againstTheShadow.ithilienPit, 0, 3],
        [haradrim.coneyInATrap, 0, 3],
        [vengeanceOfMordor.helmOfSecrecy, 0, 1],
        [foundationsOfStone.pathOfNeed, 0, 1],
      ],
    ),
    starterDeck(
      'riders-of-rohan',
      'Riders of Rohan',
      [voiceOfIsengard.eomer, haradrim.hirgon, vengeanceOfMordor.lothiriel],
      [
        [conflictAtTheCarrock.eomund, 3, 0],
        [aJourneyToRhosgobel.escortFromEdoras, 3, 0],
        [coreNeutral.gandalf, 2, 0],
        [againstTheShadow.guthlaf, 1, 2],
        [coreTactics.horsebackArcher, 2, 0],
        [haradrim.riddermarkKnight, 3, 0],
        [returnToMirkwood.westRoadTraveller, 3, 0],
        [theHuntForGollum.westfoldHorseBreaker, 2, 1],
        [voiceOfIsengard.westfoldHorseBreeder, 2, 1],
        [vengeanceOfMordor.westfoldLancer, 3, 0],
        [voiceOfIsengard.westfoldOutrider, 3, 0],
        [aJourneyToRhosgobel.ancientMathom, 2, 1],
        [ringMakerTactics.firefoot, 2, 1],
        [vengeanceOfMordor.hornOfTheMark, 2, 1],
        [haradrim.theRedArrow, 1, 0],
        [vengeanceOfMordor.warAxe, 2, 1],
        [coreSpirit.aTestOfWill, 2, 0],
        [returnToMirkwood.astonishingSpeed, 2, 1],
        [coreTactics.feint, 2, 0],
        [againstTheShadow.forthEorlingas, 2, 1],
        [haradrim.oathOfEorl, 2, 1],
        [vengeanceOfMordor.theMusterOfRohan, 2, 1],
        [haradrim.waitNoLonger, 2, 1],
        [haradrim.fastred, 0, 1],
        [theHillsOfEmynMuil.theRiddermarksFinest, 0, 3],
        [againstTheShadow.spearOfTheMark, 0, 3],
        [againstTheShadow.steedOfTheMark, 0, 3],
        [voiceOfIsengard.rohanWarhorse, 0, 3],
        [ringMakerTactics.chargeOfTheRohirrim, 0, 3],
      ],
    ),
  ],
  french,
};
