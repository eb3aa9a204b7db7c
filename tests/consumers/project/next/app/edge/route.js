export { POST } from '../job/route.js';

export const runtime = 'edge';
