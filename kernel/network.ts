// A small neural network over sparse inputs: named features, two hidden layers of ReLUs, and a few linear outputs.
// It learns by stochastic gradient descent, one example at a time. It knows nothing of what a feature means.

export const MOST_INPUTS = 2048;
export const MOST_ROWS = 12000;
export const SECOND = 32;
export const OUTPUTS = 4;
const SLOTS = 32768;
/** A rare feature learns faster, as under AdaGrad, by at most this factor. */
const MOST_BOOST: f32 = 8;

/** Written by the caller: each input's key and value, and the slope of the loss at each output. */
export const INPUT_KEYS = memory.data(MOST_INPUTS * 4, 16);
export const INPUT_VALUES = memory.data(MOST_INPUTS * 4, 16);
export const SLOPES = memory.data(OUTPUTS * 4, 16);
export const RESULTS = memory.data(OUTPUTS * 4, 16);
export const ROW_KEYS = memory.data(MOST_ROWS * 4, 16);

/** A hash table from a key to the address of its row of weights. 0 marks an empty slot. */
const SLOT_KEYS = memory.data(SLOTS * 4, 16);
const SLOT_ROWS = memory.data(SLOTS * 4, 16);
const INPUT_ROWS = memory.data(MOST_INPUTS * 4, 16);
const ROW_USE = memory.data(MOST_ROWS * 8, 16);
const WIDEST = 256;
const SHARED = memory.data(WIDEST * 4, 16);
const FIRST_LAYER = memory.data(WIDEST * 4, 16);
const FIRST_SLOPES = memory.data(WIDEST * 4, 16);
const SECOND_LAYER = memory.data(SECOND * 4, 16);
const SECOND_SLOPES = memory.data(SECOND * 4, 16);
/** The first layer's units that are above zero. */
const ACTIVE_ROWS = memory.data(WIDEST * 4, 16);
const ACTIVE_VALUES = memory.data(WIDEST * 4, 16);
const NOTHING = memory.data(WIDEST * 4, 16);

let width = 0;
let rowCount = 0;
let examples: f64 = 0;
let secondWeights: usize = 0;
let secondBias: usize = 0;
let outputWeights: usize = 0;
let outputBias: usize = 0;
let rows: usize = 0;

/** `firstWidth` is a multiple of 32. Gives the address of all weights: the later layers', then a row for each feature. */
export function create(firstWidth: i32): usize {
  width = firstWidth;
  const later = (width + 1) * SECOND + OUTPUTS * (SECOND + 1);
  secondWeights = heap.alloc((later + MOST_ROWS * width) * 4);
  secondBias = secondWeights + width * SECOND * 4;
  outputWeights = secondBias + SECOND * 4;
  outputBias = outputWeights + OUTPUTS * SECOND * 4;
  rows = outputBias + OUTPUTS * 4;
  return secondWeights;
}

function slotOf(key: i32): usize {
  let slot = (<u32>key * 0x9e3779b1) >>> 17;
  while (load<u32>(SLOT_ROWS + slot * 4) !== 0 && load<i32>(SLOT_KEYS + slot * 4) !== key)
    slot = (slot + 1) & (SLOTS - 1);
  return slot * 4;
}

/** Gives the feature a row of zeros, if it has none and there is room. */
export function enrol(key: i32): void {
  const slot = slotOf(key);
  if (load<u32>(SLOT_ROWS + slot) !== 0 || rowCount === MOST_ROWS) return;
  store<i32>(SLOT_KEYS + slot, key);
  store<u32>(SLOT_ROWS + slot, rows + rowCount * width * 4);
  store<i32>(ROW_KEYS + rowCount * 4, key);
  rowCount++;
}

export function enrolled(): i32 {
  return rowCount;
}

/** Writes 32 numbers to `out`: those at `start`, plus each listed row times its value. The sums stay in registers. */
function sumBlock(out: usize, start: usize, offset: usize, list: usize, values: usize, from: i32, to: i32): void {
  let a = v128.load(start, 0);
  let b = v128.load(start, 16);
  let c = v128.load(start, 32);
  let d = v128.load(start, 48);
  let e = v128.load(start, 64);
  let f = v128.load(start, 80);
  let g = v128.load(start, 96);
  let h = v128.load(start, 112);
  for (let at = from; at < to; at++) {
    const row = load<usize>(list + at * 4) + offset;
    const value = v128.load32_splat(values + at * 4);
    a = f32x4.add(a, f32x4.mul(value, v128.load(row, 0)));
    b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
    c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
    d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
    e = f32x4.add(e, f32x4.mul(value, v128.load(row, 64)));
    f = f32x4.add(f, f32x4.mul(value, v128.load(row, 80)));
    g = f32x4.add(g, f32x4.mul(value, v128.load(row, 96)));
    h = f32x4.add(h, f32x4.mul(value, v128.load(row, 112)));
  }
  v128.store(out, a, 0);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
  v128.store(out, e, 64);
  v128.store(out, f, 80);
  v128.store(out, g, 96);
  v128.store(out, h, 112);
}

/** A feature that was never learned counts for nothing. */
function sumInputs(out: usize, start: usize, from: i32, to: i32): void {
  for (let at = from; at < to; at++) {
    const row = load<usize>(SLOT_ROWS + slotOf(load<i32>(INPUT_KEYS + at * 4)));
    store<u32>(INPUT_ROWS + at * 4, row === 0 ? NOTHING : row);
  }
  for (let offset = 0; offset < width * 4; offset += 128)
    sumBlock(out + offset, start + offset, offset, INPUT_ROWS, INPUT_VALUES, from, to);
}

function dot(first: usize, second: usize): f32 {
  let sum = f32x4.splat(0);
  for (let offset = 0; offset < SECOND * 4; offset += 16)
    sum = f32x4.add(sum, f32x4.mul(v128.load(first + offset), v128.load(second + offset)));
  const low = f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
  return low + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3);
}

/** Sums the first `count` inputs once, for several calls of `forward` that share them. */
export function share(count: i32): void {
  sumInputs(SHARED, NOTHING, 0, count);
}

export function forward(shared: i32, count: i32): void {
  sumInputs(FIRST_LAYER, shared > 0 ? SHARED : NOTHING, shared, count);
  let active = 0;
  for (let unit = 0; unit < width; unit++) {
    const value = load<f32>(FIRST_LAYER + unit * 4);
    store<u32>(ACTIVE_ROWS + active * 4, secondWeights + unit * SECOND * 4);
    store<f32>(ACTIVE_VALUES + active * 4, value);
    active += i32(value > 0);
  }
  sumBlock(SECOND_LAYER, secondBias, 0, ACTIVE_ROWS, ACTIVE_VALUES, 0, active);
  for (let offset = 0; offset < SECOND * 4; offset += 16)
    v128.store(SECOND_LAYER + offset, f32x4.pmax(v128.load(SECOND_LAYER + offset), f32x4.splat(0)));
  for (let output = 0; output < OUTPUTS; output++) {
    const sum = dot(outputWeights + output * SECOND * 4, SECOND_LAYER);
    store<f32>(RESULTS + output * 4, sum + load<f32>(outputBias + output * 4));
  }
}

/** `row` becomes `kept` times itself, plus `step` times `direction`. */
function nudge(row: usize, direction: usize, length: i32, step: f32, kept: f32): void {
  const steps = f32x4.splat(step);
  const keeps = f32x4.splat(kept);
  for (let offset = 0; offset < length * 4; offset += 16) {
    const old = f32x4.mul(keeps, v128.load(row + offset));
    v128.store(row + offset, f32x4.add(old, f32x4.mul(steps, v128.load(direction + offset))));
  }
}

/** One step down the slopes, for the inputs of the last `forward`. `decay` pulls the features' rows towards zero. */
export function backward(count: i32, rate: f32, decay: f32): void {
  examples += 1;
  memory.fill(SECOND_SLOPES, 0, SECOND * 4);
  for (let output = 0; output < OUTPUTS; output++) {
    const weights = outputWeights + output * SECOND * 4;
    const slope = load<f32>(SLOPES + output * 4);
    nudge(SECOND_SLOPES, weights, SECOND, slope, 1);
    nudge(weights, SECOND_LAYER, SECOND, -rate * slope, 1);
  }
  nudge(outputBias, SLOPES, OUTPUTS, -rate, 1);
  for (let offset = 0; offset < SECOND * 4; offset += 16) {
    const isActive = f32x4.gt(v128.load(SECOND_LAYER + offset), f32x4.splat(0));
    v128.store(SECOND_SLOPES + offset, v128.and(isActive, v128.load(SECOND_SLOPES + offset)));
  }
  nudge(secondBias, SECOND_SLOPES, SECOND, -rate, 1);
  memory.fill(FIRST_SLOPES, 0, width * 4);
  for (let unit = 0; unit < width; unit++) {
    const value = load<f32>(FIRST_LAYER + unit * 4);
    if (value <= 0) continue;
    const weights = secondWeights + unit * SECOND * 4;
    store<f32>(FIRST_SLOPES + unit * 4, dot(weights, SECOND_SLOPES));
    nudge(weights, SECOND_SLOPES, SECOND, -rate * value, 1);
  }
  for (let at = 0; at < count; at++) {
    const row = load<usize>(INPUT_ROWS + at * 4);
    if (row === NOTHING) {
      enrol(load<i32>(INPUT_KEYS + at * 4));
      continue;
    }
    const value = load<f32>(INPUT_VALUES + at * 4);
    const use = ROW_USE + ((row - rows) / (width * 4)) * 8;
    store<f64>(use, load<f64>(use) + value * value);
    const ownRate = rate * min(MOST_BOOST, <f32>sqrt(examples / (load<f64>(use) + 1)));
    nudge(row, FIRST_SLOPES, width, -ownRate * value, 1 - ownRate * decay);
  }
}
