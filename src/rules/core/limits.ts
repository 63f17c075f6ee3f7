export const LIMITS = {
  tables: 50,
  characters: 500,
  nodes: 5000,
  prompts: 1000,
  secrets: 1000,
  deputies: 5,
  name: 60,
  text: 500,
} as const;
