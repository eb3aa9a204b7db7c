import { mainJob } from '../job.js';

export default { fetch: async () => new Response(await mainJob()) };
