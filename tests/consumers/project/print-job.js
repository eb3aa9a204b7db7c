import { mainJob } from './job.js';

console.log(await mainJob());
