import picocolors from 'picocolors';

/** Output that is piped or logged stays plain, in CI too, unless FORCE_COLOR asks otherwise. */
export const colours = picocolors.createColors(
  picocolors.isColorSupported && Boolean(process.stdout.isTTY || process.env.FORCE_COLOR),
);
