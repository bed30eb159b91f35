// Lists of strings as core/base/process.h packs them, and core/base/encoding.h in a browser.
import {bytesOf, textOf} from "../common/wasm.js";

/** @param {(Uint8Array | string)[]} strings */
export function packed(strings) {
  const parts = strings.map(bytesOf);
  const bytes = new Uint8Array(parts.reduce((size, part) => size + 4 + part.length, 0));
  let at = 0;
  for (const part of parts) {
    new DataView(bytes.buffer).setUint32(at, part.length, true);
    bytes.set(part, at + 4);
    at += 4 + part.length;
  }
  return bytes;
}

/** @param {Uint8Array} bytes */
export function unpacked(bytes) {
  const parts = [];
  for (let at = 0; at < bytes.length; at += 4 + parts[parts.length - 1].length) {
    parts.push(bytes.subarray(at + 4, at + 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(at, true)));
  }
  return parts;
}

/** @param {string} name */
const decoderFor = (name) =>
  new TextDecoder(/^cp932$/i.test(name) ? "shift_jis" : name, {fatal: true, ignoreBOM: true});

/** @type {Map<string, Map<string, number[]>>} */
const knownCodes = new Map();

/**
 * A browser only reads old encodings. So this reads every code of one or two bytes, and notes which letter it is.
 * @param {string} encoding
 */
function codesOf(encoding) {
  const codes = knownCodes.get(encoding) || new Map();
  if (codes.size > 0) return codes;
  const decoder = new TextDecoder(encoding);
  const note = (/** @type {number[]} */ ...code) => {
    const letter = decoder.decode(Uint8Array.from(code));
    if ([...letter].length === 1 && letter !== "\ufffd" && !codes.has(letter)) codes.set(letter, code);
  };
  for (let first = 0; first < 256; ++first) note(first);
  for (let first = 0x81; first < 256; ++first) {
    // Shift JIS has these kanji twice, and Windows writes the later code.
    if (encoding === "shift_jis" && (first === 0xed || first === 0xee)) continue;
    for (let second = 0x40; second < 256; ++second) note(first, second);
  }
  knownCodes.set(encoding, codes);
  return codes;
}

/**
 * @param {string} text
 * @param {string} encoding
 */
function encoded(text, encoding) {
  if (encoding === "utf-8") return bytesOf(text);
  const codes = codesOf(encoding);
  return Uint8Array.from([...text].flatMap((letter) => {
    if (!codes.has(letter)) throw new Error("the encoding lacks this letter");
    return codes.get(letter);
  }));
}

/** @param {Uint8Array} request The text, its encoding, and the one that is wanted. */
export function recode(request) {
  const [bytes, from, to] = unpacked(request);
  const isBigEndian = /^utf-?16$/i.test(textOf(from)) && bytes[0] === 0xfe;
  /** @type {(part: Uint8Array) => Uint8Array} */
  let convert;
  try {
    const decoder = decoderFor(isBigEndian ? "utf-16be" : textOf(from));
    const target = decoderFor(textOf(to)).encoding;
    if (/^utf-16|^iso-2022/.test(target)) return packed(["unknown"]);
    convert = (part) => encoded(decoder.decode(part), target);
  } catch (unknown) {
    return packed(["unknown"]);
  }
  let line = 0;
  try {
    return packed(["text", convert(bytes)]);
  } catch (somewhere) {
    try {
      for (let start = 0, end = 0; start < bytes.length; start = end) {
        ++line;
        end = bytes.indexOf(10, start) + 1 || bytes.length;
        convert(bytes.subarray(start, end));
      }
    } catch (here) {
      // The line is found.
    }
    return packed(["line", String(line)]);
  }
}
