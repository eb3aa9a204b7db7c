import type { Settings } from '../../storefront/shop.ts';

const { SHOP_URL } = process.env;
if (!SHOP_URL) throw new Error('Set the environment variable SHOP_URL, such as https://shop.example');

export const settings: Settings = { ...process.env, SHOP_URL };
