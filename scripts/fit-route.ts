// Fits the survival model and the ordinary player's taste to the recordings, and writes assets/routes.json.
import type { RouteModel } from '../src/route/survival/model.ts';
import { calibrate, momentsOf } from './route-fit/forecasts.ts';
import { isOrdinary, ordinaryForks, recordedLegs } from './route-fit/legs.ts';
import { fitSpire1 } from './route-fit/spire1.ts';
import { fitSpire2 } from './route-fit/spire2.ts';
import { writeModel } from './route-fit/write-model.ts';

const legs = recordedLegs(({ group }) => group === 'metrics').filter(isOrdinary);
const forks = ordinaryForks(legs);
const first = calibrate(fitSpire1(legs), momentsOf(legs, forks, 0.5));
const model: RouteModel = { games: { 1: first, 2: fitSpire2(first) }, forks };
writeModel('assets/routes.json', model);
