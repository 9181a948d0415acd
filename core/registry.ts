// Every journal key and module id. Towers have them in flash, so never change or reuse one. See docs/formats.md.
// biome-ignore-all lint/style/useLiteralEnumMembers: a tenant is named by the key that it shares.

/** What a record is about. The newest record under a key holds that key's note. */
export enum Key {
  Settings,
  Chart,
  /** The journal's end at the last sync, in decimal. */
  Synced,
  /** The last uncaught error, for `doctor`. */
  Error,
  /** Events of the tower itself. */
  Tower,
  /** Two for the tanks of a battle, so that writing the next battle's leaves the last one's whole. */
  Roster,
  /** The serial last given to a loaded chart, which must outlive that chart. */
  Serial = 7,
  Duel,
  Battle,
  Tourna,
  Barrage,
  Blitz,
  Company,
  Pyramid,
  Dice,
  Experiment,
  Practice,
  TournaArmies,
  CompanyTeams,
  /** This key and the next three are each shared by up to 255 tenants, whose notes must fit one note together. */
  SharedSetUps,
  SharedPlayers,
  SharedGames,
  MoreSharedGames,
  Count,
}

/** A tenant of a shared key goes by that key plus its own number of `Step`s, and is then used like any key. */
export enum Tenant {
  Step = 32,
  /** The answers so far to a game's set-up. */
  BattleSetUp = Key.SharedSetUps + Step,
  TournaSetUp = Key.SharedSetUps + 2 * Step,
  CompanySetUp = Key.SharedSetUps + 3 * Step,
  ExperimentSetUp = Key.SharedSetUps + 4 * Step,
  PyramidSetUp = Key.SharedSetUps + 5 * Step,
  OwnSetUp = Key.SharedSetUps + 6 * Step,
  Players = Key.SharedPlayers + Step,
  BarrageVehicles = Key.SharedPlayers + 2 * Step,
  Own = Key.SharedGames + Step,
  /** It may fill the whole note, so it leaves no room for another tenant. */
  OwnRoster = Key.MoreSharedGames + Step,
}

/** Games come first. Tools have a line of their own in the menu, and parts are loaded by another module. */
export enum ModuleId {
  Tanks = 8,
  Tourna = 10,
  Barrage,
  Blitz,
  Company,
  Pyramid,
  Dice,
  Experiment,
  /** Plays the rules of a loaded chart. */
  Own,
  SelfTest = 32,
  Class,
  Demo,
  Menu = 64,
  TankDuel,
  TankBattle,
  TankSetUp,
  /** What the tank game's battles and a family's own have in common. */
  Ceremonies,
  /** A tower plays without these, so they may lie where a sync erases. */
  TankRival = 96,
  TankMissions,
  TankBadges,
  TankThinking,
  /** The functions that the other games have in common. */
  Shared,
  /** The choice of line-ups, in the set-ups of tanks, Tourna and Company. */
  LineUps,
}

const FIRST_TOOL = 32;
const FIRST_PART = 64;

export function isGame(id: number): boolean {
  return id < FIRST_TOOL;
}

export function isPart(id: number): boolean {
  return id >= FIRST_PART;
}

/** Whether a tower needs it in order to play at all. */
export function isEssential(id: number): boolean {
  return id === ModuleId.Tanks || (isPart(id) && id < ModuleId.TankRival);
}

export function isTool(id: number): boolean {
  return !isGame(id) && !isPart(id);
}
