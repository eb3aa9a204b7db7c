import type { Till, TillContext } from 'tillwatch/till';

/** All that the shop sells, and how many it had to begin with. */
export const PRODUCT = { name: 'A kilo of coffee', amount: '24.90', currency: 'EUR', units: 100 };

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
  /** What a buyer can choose to pay in. It is empty if the provider leaves no choice. */
  coins: readonly string[];
  /** Without one, the staff page lets nobody in. */
  staffPassword: string | undefined;
}
