import type { Delivery } from '#core/sandbox/bindings';
import { MAX_DELAY_MS, refuse } from '../common/options.js';
import { createVerifier } from '../webhook/verifier.js';
import type { WebhookOptions } from './options.js';
import type { Session } from './session.js';

/** Signs and posts the webhooks that the gateway says are due. */
export class WebhookSender {
  readonly #session: Session;
  readonly #options: WebhookOptions;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session, options: WebhookOptions) {
    this.#session = session;
    this.#options = options;
    // A wrong scheme or secret is refused now, not at the first delivery.
    this.#signer(session.gateway.keys().webhookSecret, 'https://shop.invalid/');
    const { deliver, scheme } = options;
    if (deliver && typeof scheme === 'object' && scheme.content?.includes('{header:')) {
      refuse('options.webhook.scheme signs {header:Name}, but the sandbox has no such header to send');
    }
  }

  /** Sends what is due, and resolves when that, and whatever it releases, has been answered. */
  async flush(): Promise<void> {
    const { deliver } = this.#options;
    if (!deliver || !this.#session.isOpen) return;
    const next = () => this.#session.gateway.nextDelivery(Date.now());
    const due: Delivery[] = [];
    for (let delivery = next(); delivery; delivery = next()) due.push(delivery);
    this.#schedule();
    await Promise.all(
      due.map(async (delivery) => {
        const status = await this.#post(delivery, deliver);
        if (this.#session.isOpen) this.#session.gateway.report(delivery.eventId, status, Date.now());
        await this.flush();
      }),
    );
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    this.stop();
    const wake = this.#session.gateway.nextWake();
    if (wake === undefined) return;
    this.#timer = setTimeout(() => this.flush(), Math.min(wake - Date.now(), MAX_DELAY_MS));
    // A payment that has yet to expire must not keep a finished test running.
    this.#timer.unref?.();
  }

  #signer(secret: string, url: string) {
    return createVerifier({ scheme: this.#options.scheme ?? 'standard', secret, url });
  }

  /** The status of the reply, or `undefined` if none came in time. */
  async #post({ eventId, url, secret, body }: Delivery, deliver: NonNullable<WebhookOptions['deliver']>) {
    const connection = new AbortController();
    const answered = new AbortController();
    const timedOut = this.#session.wait(this.#options.timeoutMs ?? 10_000, answered.signal);
    try {
      const headers = {
        ...this.#signer(secret, url).sign({ body, id: eventId }),
        'content-type': 'application/json',
      };
      const request = new Request(url, {
        method: 'POST',
        headers,
        body,
        redirect: 'manual',
        signal: connection.signal,
      });
      const response = await Promise.race([deliver(request), timedOut]);
      if (!response) connection.abort();
      response?.body?.cancel().catch(() => {});
      return response?.status;
    } catch {
      return undefined;
    } finally {
      answered.abort();
    }
  }
}
