/** The ids of the cards or relics that each of a character's unlocks adds, in the order earned. */
export const UNLOCK_STEPS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  IRONCLAD: [
    ['Heavy Blade', 'Spot Weakness', 'Limit Break'],
    ['Omamori', 'Prayer Wheel', 'Shovel'],
    ['Wild Strike', 'Evolve', 'Immolate'],
    ['Havoc', 'Sentinel', 'Exhume'],
    ['Blue Candle', 'Dead Branch', 'Singing Bowl'],
  ],
  THE_SILENT: [
    ['Bane', 'Catalyst', 'Corpse Explosion'],
    ['Du-Vu Doll', 'Smiling Mask', 'Tiny Chest'],
    ['Cloak And Dagger', 'Accuracy', 'Storm of Steel'],
    ['Art of War', 'The Courier', "Pandora's Box"],
    ['Concentrate', 'Setup', 'Grand Finale'],
  ],
  DEFECT: [
    ['Rebound', 'Undo', 'Echo Form'],
    ['Turbo', 'Sunder', 'Meteor Strike'],
    ['Hyperbeam', 'Recycle', 'Core Surge'],
    ['Cables', 'Turnip', 'Runic Capacitor'],
    ['Emotion Chip', 'Symbiotic Virus', 'DataDisk'],
  ],
  WATCHER: [
    ['Prostrate', 'Blasphemy', 'Devotion'],
    ['ForeignInfluence', 'Alpha', 'MentalFortress'],
    ['SpiritShield', 'Wish', 'Wireheading'],
    ['Akabeko', 'Yang', 'CeramicFish'],
    ['StrikeDummy', 'TeardropLocket', 'CloakClasp'],
  ],
};
