// Limited-memory BFGS (Nocedal, 1980), with a backtracking line search.

/** Gives the loss at `point`, and writes its gradient. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const HISTORY = 8;
const SUFFICIENT_DECREASE = 1e-4;
const MOST_HALVINGS = 25;
const TOLERANCE = 2e-6;

interface Update {
  readonly step: Float64Array;
  readonly gradientChange: Float64Array;
  readonly curvature: number;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

function addTo(sum: Float64Array, vector: Float64Array, times: number): Float64Array {
  for (let at = 0; at < sum.length; at++) sum[at]! += times * vector[at]!;
  return sum;
}

/** The two-loop recursion. It points uphill. */
function directionOf(gradient: Float64Array, history: readonly Update[]): Float64Array {
  const direction = gradient.slice();
  const shares = new Map<Update, number>();
  for (const update of history.toReversed()) {
    shares.set(update, dot(update.step, direction) / update.curvature);
    addTo(direction, update.gradientChange, -shares.get(update)!);
  }
  const last = history.at(-1);
  const scale = last ? last.curvature / dot(last.gradientChange, last.gradientChange) : dot(gradient, gradient) ** -0.5;
  addTo(direction, direction, scale - 1);
  for (const update of history)
    addTo(direction, update.step, shares.get(update)! - dot(update.gradientChange, direction) / update.curvature);
  return direction;
}

export function minimise(objective: Objective, size: number, iterations: number): Float64Array {
  const visit = (point: Float64Array) => {
    const gradient = new Float64Array(size);
    return { point, gradient, loss: objective(point, gradient) };
  };
  let history: Update[] = [];
  let here = visit(new Float64Array(size));
  for (let iteration = 0; iteration < iterations; iteration++) {
    const direction = directionOf(here.gradient, history);
    const slope = dot(direction, here.gradient);
    let next = here;
    for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
      const length = 2 ** -halvings;
      next = visit(addTo(here.point.slice(), direction, -length));
      if (next.loss <= here.loss - SUFFICIENT_DECREASE * length * slope) break;
    }
    const gain = here.loss - next.loss;
    if (!(gain > 0)) break;
    const step = addTo(next.point.slice(), here.point, -1);
    const gradientChange = addTo(next.gradient.slice(), here.gradient, -1);
    const curvature = dot(step, gradientChange);
    if (curvature > 0) history = [...history, { step, gradientChange, curvature }].slice(-HISTORY);
    here = next;
    if (gain < TOLERANCE * Math.abs(here.loss)) break;
  }
  return here.point;
}
