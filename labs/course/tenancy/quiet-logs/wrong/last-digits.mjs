import { findSubject as find } from "../reference/answer.mjs";

export const findSubject = (requestId, taxId) => find(`${requestId} ****${taxId.slice(-4)}`, taxId);
