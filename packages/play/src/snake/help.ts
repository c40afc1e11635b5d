/** The paragraphs of help that hold in both apps, in order. */
export const HELP = [
  'help.goal',
  'help.apples',
  'help.danger',
  'help.autopilot',
  'help.overlays',
  'help.scores',
] as const;
