/** The paragraphs of the help screen, in order. */
export const HELP_TOPICS = [
  'help.goal',
  'help.fight',
  'help.light',
  'help.meet',
  'help.save',
] as const;
