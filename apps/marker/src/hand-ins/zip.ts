import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { quote } from '@last-move/engine/text';
import yauzl from 'yauzl';
import { BadHandIn, isMachineError } from '../common/errors.ts';
import { groupsOf } from '../common/lists.ts';
import type { Entry, FileEntry } from './entry.ts';

/** The other kinds of compression that common tools offer, by their numbers in a zip. */
const METHODS: Partial<Record<number, string>> = { 9: 'Deflate64', 12: 'BZip2', 14: 'LZMA' };

/** Its name is its whole path. A folder's last part is empty. */
type Member = FileEntry & { parts: string[] };

interface Zip {
  list: () => Entry[];
  close: () => void;
}

function damaged(zipName: string, cause: unknown): unknown {
  if (cause instanceof BadHandIn || isMachineError(cause)) return cause;
  return new BadHandIn(
    `${quote(zipName)} is damaged, or is not a zip: ${(cause as Error).message}`,
  );
}

function memberOf(zip: yauzl.ZipFile, zipName: string, member: yauzl.Entry): Member {
  const { generalPurposeBitFlag, fileNameRaw, extraFields, compressionMethod } = member;
  // A Mac writes UTF-8 names without setting the flag that says so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? 0x800 : 0);
  const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);

  /** The reader checks each file's size as it goes, but leaves the checksum to us. */
  async function* read(): AsyncIterable<Buffer> {
    if (member.isEncrypted()) throw new BadHandIn(`${quote(zipName)} is locked with a password.`);
    if (!member.canDecodeFileData()) {
      const method = METHODS[compressionMethod] ?? `method ${compressionMethod}`;
      throw new BadHandIn(
        `${quote(zipName)} is compressed with ${method}, which the marker cannot read. Unzip it yourself, and mark the folder.`,
      );
    }
    try {
      let sum = 0;
      for await (const chunk of await zip.openReadStreamPromise(member)) {
        sum = crc32(chunk as Buffer, sum);
        yield chunk as Buffer;
      }
      if (sum !== member.crc32) throw new Error(`${quote(name)} fails its checksum.`);
    } catch (error) {
      throw damaged(zipName, error);
    }
  }
  // An absolute path escapes just as `..` does.
  const path = name.replace(/^(\/(?=.)|[a-z]:)/i, '../');
  const parts = path.split(/\/+/).filter((part) => part !== '.');
  const isExecutable = ((member.externalFileAttributes >>> 16) & 0o100) !== 0;
  return { type: 'file', name, parts, size: member.uncompressedSize, isExecutable, read };
}

/** A zip lists whole paths. This gives one level of them as a tree. */
function levelOf(members: Member[], depth: number): Entry[] {
  return groupsOf(members, ({ parts }) => parts[depth]).flatMap((inside): Entry | Entry[] => {
    const last = inside.at(-1) as Member;
    const name = last.parts[depth];
    const reason = 'escapes its folder';
    if (!name) return [];
    if (name === '..') return inside.map((each) => ({ ...each, type: 'broken', reason }));
    const isFolder = inside.some(({ parts }) => parts.length > depth + 1);
    return isFolder
      ? { type: 'folder', name, list: () => levelOf(inside, depth + 1) }
      : { ...last, name };
  });
}

export async function openZip(path: string, name: string, mostEntries: number): Promise<Zip> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
    if (zip.entryCount > mostEntries)
      throw new BadHandIn(`${quote(name)} is over the limit of ${mostEntries} files and folders.`);
    const members: Member[] = [];
    for await (const member of zip.eachEntry()) members.push(memberOf(zip, name, member));
    return { list: () => levelOf(members, 0), close: () => zip?.close() };
  } catch (error) {
    zip?.close();
    throw damaged(name, error);
  }
}
