/** The Spire 1 steps with nothing marked unknown that the engine does not reproduce, by cause. */
const CAUSES = {
  'recorded before the effect had finished, and its late result': '5beeaba01e17 10842a313347 289cfac29c5e',
  'a second play was not logged': 'e2e932ca9936 aeaca380f8a7 1bd16f3db9cc 5fbe2900984e dae72305c1ae 7184cd4db3d4',
  'an earlier attack was not logged, which Art of War counts': '0ebfc016a4a3',
  'the source gives printed costs for the hand': '8eb2f6b7f109 95a2a3575d01 cc58de43b5dd 14798dcfb954',
  'the source gives printed costs for the piles':
    'd22f06871a8c 00012aac8c1a 0fb07ea61cb7 d639dde97b80 8d7965e30042 05d13a629d9f',
  'the source lacks the card in Stasis': 'c5f54a59841f a21427d19ba7 8042c41615e5',
  'the source lacks the exhaust pile': '8576d0b6f5e3',
  'Runic Dome hides the intent that Spot Weakness reads': 'dc39a1e9b387 b92b14554bbc 515a38606261 a9608b76d839',
  "the growth of Glass Knife and Expunger's hits are not sent": 'e59184f10a00 db9713c09ca8',
  "Deva Form's growth is not sent": 'a90e64a6c631 74f6add5483a',
  'the Frost channelled so far is not sent': '32e694904b84 d3970d3eb49a 0406c7abb1ac 6ab8b2eb7034 07ae7574cd08',
};

export const KNOWN_MISSES = Object.values(CAUSES).flatMap((ids) => ids.split(' '));
