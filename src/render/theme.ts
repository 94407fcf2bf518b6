/** Flat colours only: a gradient makes a PNG several times larger and slower to encode. */
export const COLOURS = {
  paper: '#f1e6cb',
  stripe: '#eaddbe',
  margin: '#e0d0ab',
  white: '#fffaf0',
  ink: '#2b2420',
  softInk: '#66563f',
  pencil: '#9a8760',
  gold: '#e8c679',
  red: '#c4161c',
  faintRed: '#d4776a',
  blue: '#1c5fa8',
  flame: '#f5a31a',
} as const;

/** A phone shows a picture at about 360 pixels, so at this width no text should be under 20. */
export const WIDTH = 840;
export const PADDING = 32;
