import type { Till, TillContext } from 'tillwatch/till';

/** All that the shop sells, and how many it had to begin with. */
export const PRODUCT = { name: 'A kilo of coffee', amount: '24.90', currency: 'EUR', units: 100 };

/** The books' days and months begin at midnight here. */
export const TIME_ZONE = 'Europe/Berlin';

/** The shop's environment variables, or a Worker's secrets. The shop offers each provider whose key is set. */
export interface Settings {
  /** Where buyers and providers reach the shop, such as `https://shop.example`. */
  SHOP_URL: string;
  STRIPE_KEY?: string;
  STRIPE_WEBHOOK_SECRET?: string;
  /** Only for an imitation of Stripe. */
  STRIPE_URL?: string;
  DEDYX_KEY?: string;
  DEDYX_URL?: string;
  DEDYX_WEBHOOK_SECRET?: string;
  LNBITS_KEY?: string;
  /** It can spend, and lets staff refund. */
  LNBITS_ADMIN_KEY?: string;
  LNBITS_URL?: string;
  LNBITS_WEBHOOK_SECRET?: string;
  /** A code that makes an order free, any number of times. */
  VOUCHER?: string;
  OWNER_PASSWORD?: string;
  SUPPORT_PASSWORD?: string;
}

/** The units of the product. Each is free, or belongs to one order. */
export interface Stock {
  /** How many are free. */
  left(): Promise<number>;
  /** Gives the order a unit unless it has one, and says whether it has one now. */
  reserve(orderId: string): Promise<boolean>;
  /** Frees the order's unit, if it has one. */
  release(orderId: string): Promise<void>;
}

/** What the storefront needs of the program that runs it. */
export interface Shop extends TillContext {
  till: Till;
  stock: Stock;
  settings: Settings;
}
