// The reader's own process. It ends when its parent does, since nothing else keeps it alive.
import { InputError } from '../input/error.ts';
import { loadMalloc } from '../malloc.ts';
import { collectGarbage } from '../memory.ts';
import { readScreen } from '../screen/read.ts';
import { decodePicture } from './decode-picture.ts';
import { describeFault } from './fault.ts';
import { loadTextNetworks } from './screen-networks.ts';
import type { ScreenAnswer } from './screen-reader.ts';
import { loadTypeface } from './screen-typeface.ts';

const networks = await loadTextNetworks();
const typeface = loadTypeface();
// Its thresholds are left alone: the networks' large blocks would be mapped afresh, at a second a picture.
const malloc = loadMalloc();

async function answer(bytes: Uint8Array): Promise<ScreenAnswer> {
  try {
    return { reading: await readScreen({ picture: await decodePicture(bytes), networks, typeface }) };
  } catch (error) {
    return error instanceof InputError ? { refusal: error.message } : { fault: JSON.stringify(describeFault(error)) };
  }
}

process.on('message', async (bytes: Uint8Array) => {
  process.send?.(await answer(bytes));
  collectGarbage();
  // Canvases and tensors are freed a turn of the event loop after they are collected.
  setImmediate(() => malloc?.trim());
});
