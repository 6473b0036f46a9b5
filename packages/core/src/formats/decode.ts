import { legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";
import { InputError } from "../base/errors.js";
import { unexpected } from "../base/expect.js";
import { fileWords } from "../words/language.js";

/** The longest input that the readers take, in bytes or characters. */
export const MAX_INPUT_LENGTH = 67_108_864;

/** The encodings that are read, by the detector's names. A board has too few words to tell others from Windows-1252. */
const UNICODE = ["UTF-8", "UTF-16LE", "UTF-16BE"];
const SAMPLE_BYTES = 1024;
const NEWLINE = 10;

/** The detector is slow, and learns nothing from plain ASCII, so it is shown the bytes from where that ends. */
function encodingOf(bytes: Uint8Array, isWhole: boolean): string {
  const first = bytes.findIndex((byte) => byte === 0 || byte > 127);
  if (first < 0) return "UTF-8";
  const from = Math.max(first - 16, 0) & ~1;
  const sample = bytes.subarray(from, from + SAMPLE_BYTES);
  // It takes a last byte for the start of a letter in UTF-8, unless it sees that the text ends there.
  const shown = isWhole && sample.length < SAMPLE_BYTES ? Uint8Array.of(...sample, NEWLINE) : sample;
  return analyse(shown).find(({ name }) => UNICODE.includes(name))?.name ?? "windows-1252";
}

/** Text from UTF-8, UTF-16 or Windows-1252. */
export function decode(input: string | Uint8Array): string {
  if (typeof input !== "string" && !(input instanceof Uint8Array)) throw unexpected("input", "text or bytes", input);
  if (input.length > MAX_INPUT_LENGTH) {
    throw new InputError("too-large", (spoken) => fileWords(spoken).tooLong({ most: MAX_INPUT_LENGTH / 2 ** 20 }));
  }
  if (typeof input === "string") return input;
  refuseBinary(String.fromCharCode(...input.subarray(0, 4)));
  return legacyHookDecode(input, encodingOf(input, true));
}

/** `decode`, for bytes that come in pieces. The first piece tells the encoding. */
export async function* decodePieces(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of pieces) {
    decoder ??= new TextDecoder(encodingOf(bytes, false));
    yield decoder.decode(bytes, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

function refuseBinary(start: string): void {
  if (start === "PK\x03\x04" || start === "\xd0\xcf\x11\xe0") {
    throw new InputError("syntax", (spoken) => fileWords(spoken).workbook());
  }
  if (start === "%PDF" || start === "\x89PNG" || start.startsWith("\xff\xd8\xff")) {
    throw new InputError("syntax", (spoken) => fileWords(spoken).picture());
  }
}
