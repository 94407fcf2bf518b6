/** Strong players split about evenly between choices that are this close in worth. */
export const TOSS_UP = 0.3;
