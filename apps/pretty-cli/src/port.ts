/** Fixed, because a browser keeps its saved games by port. It spells 31 December. */
export const DEFAULT_PORT = 3112;

/** Fixed, because an app has the inspector's address in its code. */
export const INSPECTOR_PORT = 3113;
