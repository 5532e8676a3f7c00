export interface Change {
  kind: 'breaking' | 'compatible' | 'changed';
  message: string;
}

/** One difference. Its text is a lower-case clause, made only for the few that are shown. */
export interface Detail {
  kind: Change['kind'];
  text: () => string;
}
