// prettier-ignore
/** A module whose one function returns `i8x16.splat(0)`. */
const SIMD_PROBE = new Uint8Array([
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, // The header.
  1, 5, 1, 0x60, 0, 1, 0x7b, // One type: () -> v128.
  3, 2, 1, 0, // One function of that type.
  10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b, // Its code.
]);

/** Safari has had SIMD only since 16.4. In its Lockdown Mode it has no WebAssembly at all. */
export function hasSimd(): boolean {
  return typeof WebAssembly === 'object' && WebAssembly.validate(SIMD_PROBE);
}
