import { createRequire } from 'node:module';
import { type RouteModel, routeModelSchema } from '../route/survival/model.ts';

let model: RouteModel | undefined;

export function routeModel(): RouteModel {
  model ??= routeModelSchema.parse(createRequire(import.meta.url)('#assets/routes.json'));
  return model;
}
