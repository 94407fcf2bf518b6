import { createRequire } from 'node:module';
import { type DeckModels, deckModelsSchema } from '../route/survival/deck-model.ts';
import { type RouteModel, routeModelSchema } from '../route/survival/model.ts';

let model: RouteModel | undefined;
let decks: DeckModels | undefined;

export function routeModel(): RouteModel {
  model ??= routeModelSchema.parse(createRequire(import.meta.url)('#assets/routes.json'));
  return model;
}

export function deckModels(): DeckModels {
  decks ??= deckModelsSchema.parse(createRequire(import.meta.url)('#assets/route-decks.json'));
  return decks;
}
