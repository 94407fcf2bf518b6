import { content } from '../../src/games/spire1/combat/content.ts';
import { Scene, type SceneSpec } from './scene.ts';

export const scene = (spec: SceneSpec = {}) => new Scene(content, spec);
