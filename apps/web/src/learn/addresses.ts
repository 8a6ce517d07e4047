import { makeLink, type Match } from '@last-move/engine';
import type { Puzzle } from '@last-move/learning';

export const puzzleAddress = ({ id }: Puzzle): string => `#/puzzle/${id}`;
export const workItOutAddress = (match: Match): string => `#/backwards/${makeLink(match)}`;
export const worksheetAddress = (match: Match): string => `#/worksheet/${makeLink(match)}`;
export const classAddress = (match: Match): string => `#/class/${makeLink(match)}`;
