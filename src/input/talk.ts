// The words that people put round a seed or a path when they ask about it.

const ASKING = 'which what whats where how should shall can could would help advice thoughts recommend suggest';
const OTHERS =
  'i im me my we you u it its is are am was do does did go going take taking pick choose choice get want need have ' +
  'got on in at for of to the this that these those here there now next one ones best better good safer worse ' +
  'either between think tell show give know idea with or and so ok hey hi hello guys all any please pls plz thanks ' +
  'thx ty lol way ways path paths route routes option options map seed run neow neows offer offers bonus blessing ' +
  'left right middle mid center centre top bottom far side has goes vs versus compare playing as';

const ASKING_WORDS = new Set(ASKING.split(' '));
const TALK_WORDS = new Set([...ASKING_WORDS, ...OTHERS.split(' ')]);

const bare = (word: string): string => word.toLowerCase().replace(/'|^[("]+|[?!.,:)"]+$/g, '');

export const isTalk = (word: string): boolean => TALK_WORDS.has(bare(word));

export const isAsking = (word: string): boolean => ASKING_WORDS.has(bare(word));
