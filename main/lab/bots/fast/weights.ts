/** What things are worth to the bot, in resources. */
export const WEIGHTS = {
  /** A point of each stat, on an ally. */
  willpower: 1.34,
  attack: 0.86,
  defense: 0.48,
  hitPoint: 0.34,
  /** Any ally can take one blow. */
  body: 1.1,
  /** A hero, beyond its stats. */
  hero: 10,
  game: 100,
  /** The share of a character's worth that is at risk on its last hit point. Each more halves it. */
  peril: 0.21,
  /** How much the wounds that staging may deal count against questing. */
  exposure: 0.81,
  /** And that many times more, one that is dealt to a chosen quester. */
  victim: 1.8,
  /** How much an enemy that staging may bring counts. */
  wariness: 0.65,

  threat: 0.35,
  /** What standing just short of elimination adds. It halves with every 3.5 points less. */
  brink: 27,
  /** A point of threat from a failed quest counts this many times, since the staging area fills too. */
  failure: 1.72,
  /** More for each point, while a fearsome enemy waits for threat to reach it. */
  fear: 0.92,
  progress: 0.68,
  /** A point of willpower, before it is known how the quest will go. */
  questing: 0.59,
  /** The same, from an ally that is brought along for one quest. */
  escort: 0.85,
  /** Clearing the active location, for each point of threat that can then be travelled to. */
  clearing: 0.39,
  /** A point of threat out of the staging area for good. */
  staged: 1.05,
  /** The same, by travelling. */
  travel: 1.86,
  /** A card drawn into an empty hand. */
  card: 1.76,
  /** Any card in hand that could be played some day. */
  holding: 0.48,
  /** The share of what an event promises that it must earn to be played now. */
  patience: 0.51,
  /** A resource that nothing in hand is waiting for. */
  idleResource: 0.35,
  /** The share of a waiting card's worth that spending its resources forgoes. */
  saving: 0.44,

  /** The share that counts of what an ally does in the round that it is played, and of all that a fleeting one does. */
  tempo: 0.47,
  fleeting: 0.54,
  /** A response to committing, as a share of its worth. */
  onCommit: 1.44,
  /** A character's exhausting ability, when it is held back for that. */
  spare: 1.54,

  /** An enemy destroyed, and more for each point of its attack. */
  kill: 2.7,
  killPerAttack: 1.41,
  /** The share of that earned by wounds short of it. */
  wound: 0.67,
  /** The share of that which choosing to engage it costs. */
  engaging: 0.65,
  /** The same, for one that is searched for. */
  stranger: 1.2,
  /** A scenario's goal. */
  goal: 5,
  undefended: 0.93,
  /** The rounds for which an ability that can be used every round is counted. */
  horizon: 3.4,
  /** Threat and strength a player that make it time to leave a stage of preparation. */
  prepared: 55,
  /** The least that an opening hand must promise. */
  keep: 11,
};
