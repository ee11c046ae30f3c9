// Loaded before kataref, it makes the platform module, and nothing else, take Linux for another system.
for (const library of ['filenamify/browser', 'shell-quote', 'tree-kill', 'which']) require(library);
const { platform } = process;
Object.defineProperty(process, 'platform', { value: process.env.POSE_AS_SYSTEM });
require('../../dist/src/support/platform.js');
Object.defineProperty(process, 'platform', { value: platform });
