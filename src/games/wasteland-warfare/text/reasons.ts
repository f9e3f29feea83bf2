import type { Reason } from '../rules/reasons.ts';
import type { Orders } from '../rules/records.ts';
import type { Reader } from './names.ts';

export function describeOrders(_: Reader, { response }: Orders): string {
  return response;
}

export function describeReason(_: Reader, { step }: Reason): string {
  return step;
}
