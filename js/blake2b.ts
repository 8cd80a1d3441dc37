// BLAKE2b with no key and a digest of 8 bytes, written from RFC 7693 (Saarinen and Aumasson).
// The one-letter names are the RFC's. A BigUint64Array does the wrapping to 64 bits.
const IV = [
  0x6a09e667f3bcc908n, 0xbb67ae8584caa73bn, 0x3c6ef372fe94f82bn, 0xa54ff53a5f1d36f1n,
  0x510e527fade682d1n, 0x9b05688c2b3e6c1fn, 0x1f83d9abfb41bd6bn, 0x5be0cd19137e2179n,
];
const digits = (hex: string) => [...hex].map((digit) => parseInt(digit, 16));
const SIGMA = [
  "0123456789abcdef", "ea489fd61c02b753", "b8c052fdae367194", "7931dcbe265a40f8",
  "905724afe1bc683d", "2c6a0b834d75fe19", "c51fed4a0763928b", "db7ec13950f4862a",
  "6fe9b308c2d714a5", "a2847615fb9e3cd0",
].map(digits);
const MIXED_WORDS = ["048c", "159d", "26ae", "37bf", "05af", "16bc", "278d", "349e"].map(digits);

const rotateRight = (word: bigint, bits: bigint) => (word >> bits) | (word << (64n - bits));

/** The digest of ASCII text, read as a big-endian integer. */
export function blake2b(text: string): bigint {
  const padded = new Uint8Array(Math.ceil(text.length / 128) * 128);
  padded.set(Array.from(text, (letter) => letter.charCodeAt(0)));
  const h = BigUint64Array.from(IV);
  h[0] ^= 0x01010008n; // the parameter block, which ends in the digest's length
  for (let start = 0; start < text.length; start += 128) {
    const block = new DataView(padded.buffer, start);
    const v = BigUint64Array.of(...h, ...IV);
    v[12] ^= BigInt(Math.min(start + 128, text.length));
    if (start + 128 >= text.length) v[14] = ~v[14];
    for (let round = 0; round < 12; round++) {
      const m = SIGMA[round % 10].map((word) => block.getBigUint64(8 * word, true));
      MIXED_WORDS.forEach(([a, b, c, d], i) => {
        v[a] += v[b] + m[2 * i];
        v[d] = rotateRight(v[d] ^ v[a], 32n);
        v[c] += v[d];
        v[b] = rotateRight(v[b] ^ v[c], 24n);
        v[a] += v[b] + m[2 * i + 1];
        v[d] = rotateRight(v[d] ^ v[a], 16n);
        v[c] += v[d];
        v[b] = rotateRight(v[b] ^ v[c], 63n);
      });
    }
    for (let i = 0; i < 8; i++) h[i] ^= v[i] ^ v[i + 8];
  }
  const digest = new DataView(new ArrayBuffer(8));
  digest.setBigUint64(0, h[0], true);
  return digest.getBigUint64(0);
}
