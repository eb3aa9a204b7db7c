import { mainJob } from '../../../job.js';

export const POST = async () => new Response(await mainJob());
