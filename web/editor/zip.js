// Reads and writes zip files. The browser does the compressing.
import {bytesOf, filtered} from "../common/wasm.js";

/** @typedef {{path: string, bytes: Uint8Array}} NamedFile */

/** It is damaged, or has a password or a rare compression. */
export class BadZip extends Error {}

const signatures = {file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50};
const deflated = 8;

const crcTable = Uint32Array.from({length: 256}, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; ++bit) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** @param {Uint8Array} bytes */
const crcOf = (bytes) => ~bytes.reduce((crc, byte) => crcTable[(crc ^ byte) & 255] ^ (crc >>> 8), ~0) >>> 0;

/** @param {...number} values */
const shorts = (...values) => Uint16Array.from(values);
/** @param {...number} values */
const longs = (...values) => Uint32Array.from(values);

/** @param {NamedFile[]} files */
export async function zip(files) {
  const now = new Date();
  const time = now.getHours() << 11 | now.getMinutes() << 5 | now.getSeconds() >> 1;
  const date = (now.getFullYear() - 1980) << 9 | (now.getMonth() + 1) << 5 | now.getDate();
  const [version, namesAreUtf8] = [20, 0x800];
  const contents = [];
  const directory = [];
  let size = 0;
  for (const {path, bytes} of files) {
    const name = bytesOf(path);
    const packed = await filtered(bytes, new window.CompressionStream("deflate-raw"));
    const details = [shorts(version, namesAreUtf8, deflated, time, date),
      longs(crcOf(bytes), packed.length, bytes.length), shorts(name.length, 0)];
    directory.push(longs(signatures.entry), shorts(version), ...details, shorts(0, 0, 0), longs(0, size), name);
    const file = new Blob([longs(signatures.file), ...details, name, packed]);
    contents.push(file);
    size += file.size;
  }
  const listing = new Blob(directory);
  const end = [longs(signatures.end), shorts(0, 0, files.length, files.length), longs(listing.size, size), shorts(0)];
  return new Blob([...contents, listing, ...end]);
}

/** @param {Uint8Array} bytes */
function nameIn(bytes) {
  try {
    return new TextDecoder("utf-8", {fatal: true}).decode(bytes);
  } catch (notUtf8) {
    // As Windows writes them in Japan.
    return new TextDecoder("shift_jis").decode(bytes);
  }
}

/**
 * Stops as soon as more comes out than the zip has promised.
 * @param {Uint8Array} packed
 * @param {number} size
 */
function inflate(packed, size) {
  let left = size;
  const limit = new TransformStream({
    transform(chunk, stream) {
      left -= chunk.length;
      if (left < 0) stream.error(new BadZip());
      else stream.enqueue(chunk);
    },
  });
  const {readable, writable} = new window.DecompressionStream("deflate-raw");
  return filtered(packed, {readable: readable.pipeThrough(limit), writable});
}

/**
 * Lists the files, and unpacks none yet.
 * @param {Uint8Array} bytes
 * @returns {{path: string, size: number, read: () => Promise<Uint8Array>}[]}
 */
export function filesInZip(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (end >= 0 && long(end) !== signatures.end) --end;
  if (end < 0) throw new BadZip();

  const files = [];
  for (let at = long(end + 16), left = short(end + 10); left > 0; --left) {
    const path = nameIn(bytes.subarray(at + 46, at + 46 + short(at + 28))).replace(/\\/g, "/");
    const [flags, method] = [short(at + 8), short(at + 10)];
    const [crc, size, header] = [long(at + 16), long(at + 24), long(at + 42)];
    const hasPassword = flags & 1;
    if (hasPassword || (method !== 0 && method !== deflated)) throw new BadZip();
    const start = header + 30 + short(header + 26) + short(header + 28);
    const packed = bytes.subarray(start, start + long(at + 20));
    const read = async () => {
      const unpacked = method === deflated ? await inflate(packed, size) : packed;
      if (crcOf(unpacked) !== crc) throw new BadZip();
      return unpacked;
    };
    if (!path.endsWith("/")) files.push({path, size, read});
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return files;
}
