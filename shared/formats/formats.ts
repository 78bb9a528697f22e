export const EXPORT_FORMATS = [
  'text',
  'markdown',
  'bbcode',
  'o8d',
  'ringsdb',
  'dragncards',
] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** DragnCards itself saves its JSON as .txt. */
export const EXTENSIONS: Record<ExportFormat, string> = {
  text: 'txt',
  markdown: 'md',
  bbcode: 'txt',
  o8d: 'o8d',
  ringsdb: 'json',
  dragncards: 'txt',
};
