/** A gap in worth under this is within the model's own roughness. */
export const TOSS_UP = 0.3;
