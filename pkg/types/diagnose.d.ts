export { type DiagnoseOptions, type Diagnosis, diagnose } from './diagnose/diagnose.js';
