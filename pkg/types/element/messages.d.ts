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
    /** Text under `paidTitle`. The amount that arrived may be unknown, so it should promise nothing. */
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
    /** The button beside `connectionTrouble`, and under a status that is not a listed one. */
    checkNow: string;
    /** The button of a payment that was not found or could not load. */
    tryAgain: string;
    /** The link to `return-url`. */
    returnLink: string;
    /** A till has no address for the order yet. */
    preparingTitle: string;
    /** Advice under `preparingTitle`. */
    preparingText: string;
    /** A till's order needs a person. The buyer may have paid in full, in part or not at all. */
    reviewTitle: string;
    /** Advice under `reviewTitle`. */
    reviewText: string;
    /** Less than the amount has arrived. */
    underpaidTitle: string;
    /** Advice under `underpaidTitle`, where the rest is not asked for. */
    underpaidText: string;
    /** Labels the rest of the amount, where `top-up` asks for it. */
    restDue: string;
    /** Warns against sending the rest twice. */
    restWarning: string;
    /** Replaces `paidText` when more than the amount has arrived. */
    overpaidText: string;
    /** Replaces the advice of an expired, cancelled or failed payment whose money has arrived. */
    arrivedText: string;
    /** Replaces `overdueTitle` when only the device's clock says that the time is up. */
    clockTitle: string;
    /** Advice under `clockTitle`. */
    clockText: string;
    /** The button under `clockText`, which brings back the address. */
    showDetails: string;
    /** Stands above the address after that button was pressed. */
    clockWarning: string;
    /** Shown wherever a buyer who has paid might think that they must pay again. */
    doNotPayAgain: string;
    /** Labels what has arrived. */
    received: string;
    /** Labels what has not. */
    missing: string;
    /** Labels the tag or comment that the transfer must carry. */
    memo: string;
    /** Names the memo's copy button. */
    copyMemo: string;
    /** Warns against leaving the memo out. */
    memoWarning: string;
    /** Labels the wallet link, which is written out when there is no address. */
    uri: string;
    /** Names the wallet link's copy button. */
    copyUri: string;
    /** The link to the buyer's wallet. */
    openWallet: string;
    /** The link to the provider's own page. */
    openPaymentPage: string;
    /** Stands in for a QR code that would be too dense to scan. */
    qrTooLong: string;
    /** The link to `support-url`. */
    supportLink: string;
    /** Labels the order's price, where the buyer sends another amount or currency. */
    price: string;
    /** Stands above the way to pay, for a buyer whose payment has not been noticed yet. */
    justPaid: string;
    /** Stands above the details of a new payment, if the buyer has seen those of an earlier one. */
    changedWarning: string;
    /** Replaces `preparingTitle` while the order waits behind other buyers. */
    inLineTitle: string;
    /** Advice under `inLineTitle`. */
    inLineText: string;
    /** Labels how long that wait may be. */
    wait: string;
    /** Replaces `cancelledTitle` when the order itself is called off. */
    orderCancelledTitle: string;
    /** Advice under `orderCancelledTitle`. */
    orderCancelledText: string;
    /** Replaces the advice of an unpaid ending once staff have dealt with the money that came. */
    dismissedText: string;
    /** Replaces the advice of an unpaid ending that followed signs of a transfer. */
    transferSeenText: string;
    /** The provider says paid, but its two amounts are written differently and cannot be compared. `underpaidText` follows. */
    mismatchTitle: string;
    /** Replaces `reviewTitle` when no money is known to have arrived. */
    contactTitle: string;
    /** Advice under `contactTitle`. The buyer may still have paid. */
    contactText: string;
    /** Replaces `paidTitle` for an order that costs nothing. */
    freeTitle: string;
    /** Text under `freeTitle`. */
    freeText: string;
    /** All of the payment has been refunded. */
    refundedTitle: string;
    /** Money has gone back, be it all or a part. */
    refundedText: string;
    /** Replaces `refundedTitle` until the refund is complete. */
    refundPendingTitle: string;
    /** Replaces `refundedText` until the refund is complete. */
    refundPendingText: string;
    /** Replaces `refundPendingText` when the buyer has to claim the refund. */
    refundClaimText: string;
    /** The link to the page where they do. */
    claimRefund: string;
    /** The payment has been disputed. The bank may not have decided yet. */
    disputedTitle: string;
    /** Advice under `disputedTitle`. */
    disputedText: string;
    /** Labels what has gone back or is on its way, by a refund or a dispute. */
    returned: string;
    /** Labels what the shop holds beyond the price. */
    extra: string;
    /** Labels what the shop holds for a cancelled order. */
    owed: string;
    /** Replaces `orderCancelledText` when the shop holds money for the order. */
    paidCancelledText: string;
    /** Replaces `orderCancelledText` while the provider would still take money. */
    stillOpenText: string;
    /** The shop has erased an unpaid order. */
    erasedTitle: string;
    /** Advice under `erasedTitle`. */
    erasedText: string;
    /** Stands above a new payment, if a transfer to an earlier one may yet arrive. */
    earlierTransferWarning: string;
}
