export type { Authorize, Permission, StaffMember } from './staff/access.js';
export { basicAuth, type StaffAccount } from './staff/basic-auth.js';
export { type StaffPageOptions, staffPage } from './staff/staff-page.js';
