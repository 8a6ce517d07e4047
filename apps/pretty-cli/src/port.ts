/** Fixed, because a browser keeps its saved games by port. It spells 31 December. */
export const DEFAULT_PORT = 3112;
