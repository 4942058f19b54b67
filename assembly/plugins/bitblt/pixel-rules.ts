// The combination rules that divide or look up tables, and so go one 32-bit pixel at a time.

export let inkColor: u32 = 0;
export let inkAlpha: u32 = 255;
/** The addresses of two tables of 256 bytes, or zero. */
let gamma: usize = 0;
let inverseGamma: usize = 0;

/** What `blendComponents` paints with. The tables' addresses are good for this primitive only. */
export function setInk(color: u32, alpha: u32, gammaTable: usize, inverseGammaTable: usize): void {
  inkColor = color;
  inkAlpha = alpha & 0xff;
  gamma = gammaTable;
  inverseGamma = inverseGammaTable;
}

export function usesGamma(): bool {
  return (gamma | inverseGamma) !== 0;
}

function through(curve: usize, value: u32): u32 {
  return curve === 0 ? value : load<u8>(curve + value);
}

function inkCoverage(coverage: u32): u32 {
  return inkAlpha === 255 ? coverage : (coverage * inkAlpha) >> 8;
}

/** Subpixel text: each channel of the source says how much of the ink covers that channel. */
export function blendComponents(from: u32, to: u32): u32 {
  if (from === 0) return to;
  const alpha = inkCoverage(from >> 24);
  let result = ((((to >> 24) * (255 - alpha)) >> 8) + alpha) << 24;
  for (let shift: u32 = 0; shift < 24; shift += 8) {
    const coverage = inkCoverage((from >> shift) & 0xff);
    const under = through(inverseGamma, (to >> shift) & 0xff);
    const ink = through(inverseGamma, (inkColor >> shift) & 0xff);
    result |= through(gamma, ((under * (255 - coverage)) >> 8) + ((ink * coverage) >> 8)) << shift;
  }
  return result;
}

export function unscaleByAlpha(_from: u32, to: u32): u32 {
  const alpha = to >> 24;
  if (alpha === 0) return 0;
  let result = alpha << 24;
  for (let shift: u32 = 0; shift < 24; shift += 8) {
    result |= min<u32>((((to >> shift) & 0xff) * 255 + ((alpha + 1) >> 1)) / alpha, 255) << shift;
  }
  return result;
}

/** "Over" for two pixels whose channels are not multiplied by their alpha. */
export function blendUnscaled(from: u32, to: u32): u32 {
  const alpha = from >> 24;
  if (alpha === 0) return to;
  const total = (255 * alpha + (255 - alpha) * (to >> 24) + 127) / 255;
  let result = total << 24;
  for (let shift: u32 = 0; shift < 24; shift += 8) {
    const sum = ((from >> shift) & 0xff) * alpha + ((to >> shift) & 0xff) * (total - alpha);
    result |= ((sum + (total >> 1)) / total) << shift;
  }
  return result;
}
