import type { Action } from '../../combat/actions.ts';
import type { Fight } from '../../combat/fight.ts';
import type { Network } from '../../network/network.ts';
import type { Calibration, Evaluator, Horizon, UnseenCards } from '../evaluator.ts';
import { describeAction, describeSituation } from './policy-features.ts';
import { prospectOf } from './prospect.ts';
import { ValueFeatures } from './value-features.ts';

/** Equal states can list their powers in different orders, and the network's sums then differ in their last bits. */
const rounded = (value: number, steps: number): number => Math.round(value * steps) / steps;

export class LearnedEvaluator implements Evaluator {
  readonly unseen: UnseenCards | undefined;
  readonly calibration: Calibration | undefined;
  readonly #value: Network;
  readonly #policy: Network;

  constructor(value: Network, policy: Network, calibration?: Calibration, unseen?: UnseenCards) {
    this.calibration = calibration;
    this.#value = value;
    this.#policy = policy;
    this.unseen = unseen;
  }

  horizon(start: Fight): Horizon {
    const network = this.#value;
    const features = new ValueFeatures(start, this.unseen);
    return (f) => {
      network.clear();
      features.describe(network, f);
      const { hpLost, death, spending } = prospectOf(network.run(), f.player.hp);
      return { hpLost: rounded(hpLost, 256), death: rounded(death, 16_384), spending: rounded(spending, 256) };
    };
  }

  preferences(f: Fight, actions: readonly Action[]): number[] {
    const network = this.#policy;
    network.clear();
    const situation = describeSituation(network, f);
    network.share();
    return actions.map((action) => {
      network.rewind();
      describeAction(network, situation, action);
      return network.run()[0]!;
    });
  }

  assuming(unseen: UnseenCards | undefined): Evaluator {
    return new LearnedEvaluator(this.#value, this.#policy, this.calibration, unseen);
  }
}
