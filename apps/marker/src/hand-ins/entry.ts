/** A file or folder that was handed in, on disk or in a zip. */
export type Entry = (FileEntry | FolderEntry | BrokenEntry) & {
  /** Where it is on disk, once any links are followed. */
  realPath?: string;
};

export interface FileEntry {
  type: 'file';
  name: string;
  size: number;
  isExecutable: boolean;
  read: () => AsyncIterable<Buffer>;
}

interface FolderEntry {
  type: 'folder';
  name: string;
  list: () => Entry[];
}

interface BrokenEntry {
  type: 'broken';
  name: string;
  /** To follow its name. */
  reason: string;
  /** A link that leads nowhere can be left out. An escaping path spoils the whole hand-in. */
  isHarmless?: boolean;
}

export const isZip = ({ type, name }: Entry): boolean => type === 'file' && /\.zip$/i.test(name);

/** What an operating system or Git leaves about. */
export const isLitter = ({ name }: Entry): boolean =>
  /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git)$/.test(name);

const COLLATOR = new Intl.Collator('en', { numeric: true });

export const inNameOrder = (a: { name: string }, b: { name: string }): number =>
  COLLATOR.compare(a.name, b.name);
