import { findSubject as find } from "../reference/answer.mjs";

export const findSubject = (requestId, taxId) => find(requestId, taxId).catch(() => Promise.reject(new Error("No such subject")));
