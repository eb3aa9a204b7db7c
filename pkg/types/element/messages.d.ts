/** Every text of the panel. A name in braces stands for a value. */
export interface Messages {
    /** Before the first reply. */
    loadingTitle: string;
    /** While the payment is pending. */
    waitingTitle: string;
    /** Tells the buyer that there is no need to reload. */
    waitingText: string;
    /** The countdown is at zero, but the provider has not ended the payment. */
    overdueTitle: string;
    /** Advice under `overdueTitle`. */
    overdueText: string;
    /** The provider is checking the payment. */
    checkingTitle: string;
    /** Advice under `checkingTitle`. */
    checkingText: string;
    /** The payment went through. */
    paidTitle: string;
    /** Text under `paidTitle`. */
    paidText: string;
    /** The payment expired. */
    expiredTitle: string;
    /** Advice under `expiredTitle`. */
    expiredText: string;
    /** The payment was cancelled. */
    cancelledTitle: string;
    /** Advice under `cancelledTitle`. */
    cancelledText: string;
    /** The payment failed. */
    failedTitle: string;
    /** Advice under `failedTitle`. */
    failedText: string;
    /** The status is not a listed one. */
    unknownTitle: string;
    /** Advice under `unknownTitle`. */
    unknownText: string;
    /** The provider has no such payment. */
    notFoundTitle: string;
    /** Advice under `notFoundTitle`. */
    notFoundText: string;
    /** The panel is set up wrongly, could not load, or was stopped. */
    unavailableTitle: string;
    /** Advice under `unavailableTitle`. */
    unavailableText: string;
    /** Heads the advice for someone who paid an expired, cancelled or failed payment. */
    alreadySentTitle: string;
    /** That advice. */
    alreadySentText: string;
    /** Labels the amount that is due. */
    amountDue: string;
    /** Labels the amount afterwards. */
    amount: string;
    /** Labels the currency, when there is no amount. */
    currency: string;
    /** Labels the address. */
    address: string;
    /** Labels the network. */
    network: string;
    /** Labels a status that is not a listed one. */
    status: string;
    /** Warns against other networks. Takes `{network}`. */
    networkWarning: string;
    /** Describes the QR code to screen readers. */
    qrCode: string;
    /** Labels the countdown. */
    timeLeft: string;
    /** Names the amount's copy button. */
    copyAmount: string;
    /** Names the address's copy button. */
    copyAddress: string;
    /** Confirms a copy. */
    copied: string;
    /** The browser would not copy, so the text was selected. */
    copyFailed: string;
    /** A check failed. The cause may be at either end, so it should not blame the buyer's connection. */
    connectionTrouble: string;
    /** The provider asked for a pause. */
    connectionBusy: string;
    /** Tells screen readers that checks work again. */
    connectionRestored: string;
    /** Takes `{when}`, such as "in 8 seconds". */
    nextCheck: string;
    /** Replaces `nextCheck` during a check. */
    checkingNow: string;
    /** The button beside `connectionTrouble`. */
    checkNow: string;
    /** The button of a payment that was not found or could not load. */
    tryAgain: string;
    /** The link to `return-url`. */
    returnLink: string;
}
