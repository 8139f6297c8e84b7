/** What was saved, for the owner to print. */
export interface PaymentReceipt {
  /** Of the payment method, as in `CC xx111`. */
  label: string;
  stores: string[];
  atMs: number;
}
