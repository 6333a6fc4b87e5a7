// A ZIP archive of text files, stored without compression. A browser can save only one file at a time.

/** @import {TextFile} from "./explain-types.js" */

/** Version 2.0, names in UTF-8, stored, and dated 1 January 1980. */
const FORMAT_FIELDS = [20, 0x800, 0, 0, 0x21];

/** @param {number} bytes @returns {(...values: number[]) => number[]} little-endian */
const fieldsOf =
  (bytes) =>
  (...values) =>
    values.flatMap((value) => Array.from({ length: bytes }, (_, index) => (value >>> (8 * index)) & 0xff));
const [shorts, longs] = [fieldsOf(2), fieldsOf(4)];

/** The browser computes it, for the trailer of a gzip stream. @param {Blob} content */
async function checksumOf(content) {
  const gzipped = await new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  return new DataView(gzipped).getUint32(gzipped.byteLength - 8, true);
}

/** @param {TextFile[]} files */
export async function zipOf(files) {
  /** @type {BlobPart[]} */
  const entries = [];
  /** @type {number[]} */
  const directory = [];
  let offset = 0;
  for (const file of files) {
    const name = new TextEncoder().encode(file.name);
    const content = new Blob([file.text]);
    const checksum = await checksumOf(content);
    const fields = [...shorts(...FORMAT_FIELDS), ...longs(checksum, content.size, content.size), ...shorts(name.length, 0)];
    const head = new Uint8Array([...longs(0x04034b50), ...fields, ...name]);
    entries.push(head, content);
    directory.push(...longs(0x02014b50), ...shorts(20), ...fields, ...shorts(0, 0, 0), ...longs(0, offset), ...name);
    offset += head.length + content.size;
  }
  const end = [...longs(0x06054b50), ...shorts(0, 0, files.length, files.length), ...longs(directory.length, offset), ...shorts(0)];
  return new Blob([...entries, new Uint8Array([...directory, ...end])], { type: "application/zip" });
}
