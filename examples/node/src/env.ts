/** The value of an environment variable that the shop cannot run without. */
export function required(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`Set the environment variable ${name}`);
  return value;
}
