import { Payment } from './payment.js';

export default async function Page({ searchParams }) {
  return <Payment baseUrl={(await searchParams).api} />;
}
